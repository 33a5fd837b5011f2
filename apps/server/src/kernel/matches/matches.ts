import { EventEmitter } from "node:events";
import { fail, ok } from "@lastmove/engine";
import type { Answer, CallOffCause, Created, Player, Seat } from "@lastmove/protocol";
import { newId } from "../../platform/database/ids";
import { inBatches } from "../../platform/limits/batches";
import { Queues } from "../../platform/locks/queues";
import type { ServiceClock } from "../../platform/time/service-clock";
import type { Time } from "../../platform/time/time";
import type { OwnerRules } from "../api/owner";
import { MatchCache, type MatchNews } from "./cache";
import { setClocks } from "./decisions/clocks";
import { type Decide, type DecisionContext, type Opening, openingOf } from "./decisions/decision";
import { callOff } from "./decisions/ending";
import type { MatchLog } from "./log/log";
import { type Change, type Entry, extend, type MatchRecord, type Timestamp } from "./record/record";
import type { Terms } from "./record/terms";

export const NOT_FOUND = fail("not-found", "There is no such match.");

interface MatchesDeps {
  readonly log: MatchLog;
  readonly clock: ServiceClock;
  readonly time: Time;
  readonly owners: ReadonlyMap<string, OwnerRules>;
  /** Tells other nodes of a commit. */
  publish(id: string, entries: readonly Entry[]): void;
  lagOf(matchId: string, seat: Seat): number;
  isAttended(matchId: string): boolean;
}

export interface NewMatch extends Terms {
  readonly created: Created;
  readonly creatorId: string;
  /** With one, both seats are taken from the start. */
  readonly guest?: Player | undefined;
  /** The same creator and key again give the same match. */
  readonly key?: string | undefined;
}

export interface Acted {
  readonly record: MatchRecord;
  /** The version of the event that the command made, now or when it was first sent. */
  readonly version: number;
}

function changeOf({ id, terms, steps }: Opening, timestamp: Timestamp): Change {
  const entries = steps.map(({ body, playerId }, index) => ({
    event: { id, version: index + 1, ...body },
    ...timestamp,
    playerId,
    terms: index === 0 ? terms : undefined,
  }));
  return { entries, record: extend(undefined, entries) };
}

function isSameRecord(one: MatchRecord, other: MatchRecord): boolean {
  return (
    one.match.version === other.match.version &&
    one.updated.at === other.updated.at &&
    one.playerIds.every((id, seat) => id === other.playerIds[seat])
  );
}

/** The one way by which a match changes: queue, decide, commit, emit. */
export class Matches extends EventEmitter<MatchNews> {
  readonly #deps: MatchesDeps;
  readonly #queues = new Queues();
  readonly #cache: MatchCache;

  constructor(deps: MatchesDeps) {
    super();
    this.#deps = deps;
    this.#cache = new MatchCache(deps.log, deps.clock, this, deps.isAttended);
  }

  async read(id: string): Promise<Answer<MatchRecord>> {
    const [record] = await this.readAll([id]);
    return record === undefined ? NOT_FOUND : ok(record);
  }

  /** Those that exist, up to date. If none has changed it takes one query, and keeps no move waiting. */
  async readAll(ids: readonly string[]): Promise<MatchRecord[]> {
    const heads = [...(await this.#deps.log.heads(ids)).values()];
    const records = new Map(heads.map((head) => [head.id, this.#cache.getIfAt(head)]));
    await inBatches(
      heads.filter(({ id }) => records.get(id) === undefined),
      (head) =>
        // Of many who find the copy behind, only the first in the queue reads the log.
        this.#queues.run(head.id, async () =>
          records.set(head.id, this.#cache.getIfAt(head) ?? (await this.#cache.catchUp(head.id))),
        ),
    );
    return ids.flatMap((id) => records.get(id) ?? []);
  }

  /** The id of the match that the player has made with this key, if any. */
  async idForKey(playerId: string, key: string | undefined): Promise<string | undefined> {
    return key === undefined ? undefined : this.#deps.log.idForKey(playerId, key);
  }

  async create(match: NewMatch): Promise<string> {
    const { log, clock, time } = this.#deps;
    const { created, creatorId, guest, key, owner, policy } = match;
    const opening = openingOf(newId(), created, { owner, policy }, creatorId, guest);
    const change = changeOf(opening, { at: await clock.trueNow(), calendarAt: time.now() });
    if (await log.begin(change, key)) return this.#announce(change).match.id;
    return (await this.idForKey(creatorId, key)) ?? this.create(match);
  }

  act(id: string, decide: Decide): Promise<Answer<Acted>> {
    const { log, time } = this.#deps;
    return this.#queues.run(id, async () => {
      let record = this.#cache.get(id) ?? (await this.#cache.catchUp(id));
      while (record !== undefined) {
        const context = await this.#contextOf(record);
        const decision = decide(record, context);
        if (decision.ok) {
          if ("done" in decision.value) return ok({ record, version: decision.value.done });
          const { body, playerId, begins } = decision.value;
          const version = record.match.version + 1;
          const timestamp = { at: context.now, calendarAt: time.now() };
          const entries = [{ event: { id, version, ...body }, playerId, ...timestamp }] as const;
          const change = { entries, record: extend(record, entries) };
          const begun = begins && changeOf(begins, timestamp);
          if (await log.append(record, change, begun)) {
            if (begun !== undefined) this.#announce(begun);
            return ok({ record: this.#announce(change), version });
          }
        }
        // The cache may be behind, after another node's write or one whose outcome is unknown. So the log is read before any refusal.
        const latest = await this.#cache.catchUp(id);
        if (latest === undefined || !isSameRecord(latest, record)) record = latest;
        else if (decision.ok) throw new Error(`The row of match ${id} disagrees with its log.`);
        else return decision;
      }
      return NOT_FOUND;
    });
  }

  /** Ends, for nobody, those of the matches that are not over. */
  async callOff(ids: readonly string[], why: CallOffCause): Promise<void> {
    await inBatches(ids, (id) => this.act(id, (record, context) => callOff(record, context, why)));
  }

  async setClocks(ids: readonly string[], stopped: boolean): Promise<void> {
    await inBatches(ids, (id) =>
      this.act(id, (record, context) => setClocks(record, context, stopped)),
    );
  }

  acceptFromPeer(id: string, entries: readonly Entry[]): Promise<void> {
    return this.#queues.run(id, () => this.#cache.acceptFromPeer(id, entries));
  }

  /** Brings a player's new name to this node's matches in use. The others read it when they are loaded. */
  async refreshPlayer(playerId: string): Promise<void> {
    await this.readAll(this.#cache.idsOf(playerId));
  }

  get cached(): MatchCache["size"] {
    return this.#cache.size;
  }

  /** Lets go of the matches that nobody has touched lately, and counts the rest. */
  tidy(): number {
    this.#cache.tidy();
    return this.#cache.size.matches;
  }

  settled(): Promise<void> {
    return this.#queues.settled();
  }

  async #contextOf({ owner, policy, match }: MatchRecord): Promise<DecisionContext> {
    const { clock, owners, lagOf } = this.#deps;
    return {
      pause:
        owner && policy?.pause !== false
          ? await owners.get(owner.kind)?.pause(owner.id)
          : undefined,
      now: await clock.trueNow(),
      lagOf: (seat) => lagOf(match.id, seat),
    };
  }

  #announce(change: Change): MatchRecord {
    this.#deps.publish(change.record.match.id, change.entries);
    return this.#cache.accept(change);
  }
}
