import { EventEmitter } from "node:events";
import { fail, ok } from "@lastmove/engine";
import type { Answer, Created, Player, Seat } from "@lastmove/protocol";
import type { Peers } from "../cluster/peers";
import { Queues } from "../cluster/queues";
import { newId } from "../storage/ids";
import type { ServiceClock } from "../time/service-clock";
import { MatchCache, type News } from "./cache";
import { type Decide, type Moment, type Opening, openingOf } from "./decisions/decision";
import type { MatchLog } from "./log";
import { type Change, type Entry, extend, type MatchRecord } from "./record";

export const NOT_FOUND = fail("not-found", "There is no such match.");

/** What matches need of the world outside the log. */
export interface World {
  readonly clock: ServiceClock;
  readonly peers: Peers;
  isPaused(classId: string): Promise<boolean>;
  lagOf(record: MatchRecord, seat: Seat): number;
}

export interface Acted {
  readonly record: MatchRecord;
  /** The version of the event that the command made, now or when it was first sent. */
  readonly version: number;
}

function changeOf({ id, steps }: Opening, at: number): Change {
  const entries = steps.map(({ happening, playerId }, index) => ({
    event: { id, version: index + 1, ...happening },
    at,
    playerId,
  }));
  return { entries, record: extend(undefined, entries) };
}

function isAsFar(one: MatchRecord, other: MatchRecord): boolean {
  return one.match.version === other.match.version && one.updatedAt === other.updatedAt;
}

/** The one way by which a match changes: queue, decide, commit, tell. */
export class Matches extends EventEmitter<News> {
  readonly #log: MatchLog;
  readonly #world: World;
  readonly #queues = new Queues();
  readonly #cache: MatchCache;

  constructor(log: MatchLog, world: World) {
    super();
    this.#log = log;
    this.#world = world;
    this.#cache = new MatchCache(log, world.clock, this);
  }

  async read(id: string): Promise<Answer<MatchRecord>> {
    const [record] = await this.readAll([id]);
    return record === undefined ? NOT_FOUND : ok(record);
  }

  /** Those that exist, up to date. If none has changed it takes one query, and keeps no move waiting. */
  async readAll(ids: readonly string[]): Promise<MatchRecord[]> {
    const heads = await this.#log.heads(ids);
    const records = await Promise.all(
      ids.map((id) => {
        const head = heads.get(id);
        if (head === undefined) return undefined;
        const current = (): MatchRecord | undefined => this.#cache.getIfAt(id, head);
        // Of many who find the copy behind, only the first in the queue reads the log.
        return current() ?? this.#queues.run(id, async () => current() ?? this.#cache.catchUp(id));
      }),
    );
    return records.filter((record) => record !== undefined);
  }

  /** The id of the match that the player has made with this key, if any. */
  async idForKey(playerId: string, key: string | undefined): Promise<string | undefined> {
    return key === undefined ? undefined : this.#log.idForKey(playerId, key);
  }

  /** With a `guest`, both seats are taken from the start. */
  async create(
    created: Created,
    playerId: string,
    key: string | undefined,
    guest?: Player,
  ): Promise<string> {
    const opening = openingOf(newId(), created, playerId, guest);
    const change = changeOf(opening, await this.#world.clock.trueNow());
    if (await this.#log.begin(change, key)) return this.#announce(change).match.id;
    return (await this.idForKey(playerId, key)) ?? this.create(created, playerId, key, guest);
  }

  act(id: string, decide: Decide): Promise<Answer<Acted>> {
    return this.#queues.run(id, async () => {
      let record = this.#cache.get(id) ?? (await this.#cache.catchUp(id));
      while (record !== undefined) {
        const moment = await this.#momentOf(record);
        const decision = decide(record, moment);
        if (decision.ok) {
          if ("done" in decision.value) return ok({ record, version: decision.value.done });
          const { happening, playerId, begins } = decision.value;
          const version = record.match.version + 1;
          const entries = [
            { event: { id, version, ...happening }, at: moment.now, playerId },
          ] as const;
          const change = { entries, record: extend(record, entries) };
          const begun = begins && changeOf(begins, moment.now);
          if (await this.#log.append(record, change, begun)) {
            if (begun !== undefined) this.#announce(begun);
            return ok({ record: this.#announce(change), version });
          }
        }
        // The cache may be behind, after another node's write or one whose outcome was never heard. Only the log can refuse.
        const latest = await this.#cache.catchUp(id);
        if (latest === undefined || !isAsFar(latest, record)) record = latest;
        else if (decision.ok) throw new Error(`The row of match ${id} disagrees with its log.`);
        else return decision;
      }
      return NOT_FOUND;
    });
  }

  hear(id: string, entries: readonly Entry[]): Promise<void> {
    return this.#queues.run(id, () => this.#cache.hear(id, entries));
  }

  /** Brings a player's new name to the matches in use, on every node. The others read it when they are loaded. */
  async refreshPlayer(playerId: string): Promise<void> {
    this.#world.peers.tell("player-changed", { playerId });
    await this.refreshPlayerHere(playerId);
  }

  async refreshPlayerHere(playerId: string): Promise<void> {
    await this.readAll(this.#cache.idsOf(playerId));
  }

  get cached(): number {
    return this.#cache.size;
  }

  /** Lets go of the matches that nobody has touched lately, and counts the rest. */
  tidy(): number {
    this.#cache.tidy();
    return this.#cache.size;
  }

  settled(): Promise<void> {
    return this.#queues.settled();
  }

  async #momentOf(record: MatchRecord): Promise<Moment> {
    const { clock, isPaused, lagOf } = this.#world;
    const classId = record.match.class?.id;
    return {
      isPaused: classId !== undefined && (await isPaused(classId)),
      now: await clock.trueNow(),
      lagOf: (seat) => lagOf(record, seat),
    };
  }

  #announce(change: Change): MatchRecord {
    this.#world.peers.tell("committed", { id: change.record.match.id, entries: change.entries });
    return this.#cache.accept(change);
  }
}
