import { EventEmitter } from "node:events";
import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  type Created,
  type MatchEvent,
  type Player,
  type Seat,
  withName,
} from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import type { Peers } from "../cluster/peers";
import { Queues } from "../cluster/queues";
import { newId } from "../storage/ids";
import type { ServiceClock } from "../time/service-clock";
import type { Decide, Moment, Opening } from "./decisions/decision";
import type { Head, MatchLog } from "./log";
import { type Change, type Entry, extend, type MatchRecord, seatOf } from "./record";

const MOST_CACHED = 20_000;
export const CACHED_FOR_MS = 10 * 60 * 1000;
export const NOT_FOUND = fail("not-found", "There is no such match.");

interface News {
  /** Told only once it is committed, by this node or another, and in order. */
  event: [event: MatchEvent, record: MatchRecord];
  renamed: [news: { id: string; seat: Seat; name: string }];
}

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
  const entries = steps.map(({ happening, seats }, index) => ({
    event: { id, version: index + 1, ...happening },
    at,
    playerId: seats,
  }));
  return { entries, record: extend(undefined, entries) };
}

/** The seats whose players have been renamed since the record was read. */
function misnamed({ match }: MatchRecord, { names }: Head): { seat: Seat; name: string }[] {
  return ([0, 1] as const).flatMap((seat) => {
    const [name, known] = [names[seat], match.seats[seat]?.name];
    return name === null || known === undefined || name === known ? [] : [{ seat, name }];
  });
}

/** The one way by which a match changes: queue, decide, commit, tell. */
export class Matches extends EventEmitter<News> {
  readonly #log: MatchLog;
  readonly #world: World;
  readonly #queues = new Queues();
  readonly #cache: LRUCache<string, MatchRecord>;

  constructor(log: MatchLog, world: World) {
    super();
    this.#log = log;
    this.#world = world;
    this.#cache = new LRUCache({
      max: MOST_CACHED,
      ttl: CACHED_FOR_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
      allowStale: true,
      noDeleteOnStaleGet: true,
      perf: world.clock,
    });
  }

  read(id: string): Promise<Answer<MatchRecord>> {
    return this.#queues.run(id, async () => {
      const record = await this.#catchUp(id);
      return record === undefined ? NOT_FOUND : ok(record);
    });
  }

  /** Those that exist, up to date. It takes one query if none has changed. */
  async readAll(ids: readonly string[]): Promise<MatchRecord[]> {
    const heads = await this.#log.heads(ids);
    const records = await Promise.all(
      ids.map((id) => {
        const [cached, head] = [this.#cache.get(id), heads.get(id)];
        if (head === undefined) return undefined;
        const isCurrent =
          cached?.match.version === head.version && misnamed(cached, head).length === 0;
        return isCurrent ? cached : this.#queues.run(id, () => this.#catchUp(id));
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
    const joined = guest && {
      happening: { type: "joined", name: guest.name, first: created.first } as const,
      seats: guest.id,
    };
    const change = changeOf(
      {
        id: newId(),
        steps: [{ happening: created, seats: playerId }, ...(joined ? [joined] : [])],
      },
      await this.#world.clock.trueNow(),
    );
    if (await this.#log.begin(change, key)) return this.#announce(change).match.id;
    return (await this.idForKey(playerId, key)) ?? this.create(created, playerId, key, guest);
  }

  act(id: string, decide: Decide): Promise<Answer<Acted>> {
    return this.#queues.run(id, async () => {
      let record = this.#cache.get(id) ?? (await this.#catchUp(id));
      while (record !== undefined) {
        const moment = await this.#momentOf(record);
        const decision = decide(record, moment);
        if (decision.ok) {
          if ("done" in decision.value) return ok({ record, version: decision.value.done });
          const { happening, seats, begins } = decision.value;
          const version = record.match.version + 1;
          const entries = [
            { event: { id, version, ...happening }, at: moment.now, playerId: seats },
          ] as const;
          const change = { entries, record: extend(record, entries) };
          const begun = begins && changeOf(begins, moment.now);
          if (await this.#log.append(record, change, begun)) {
            if (begun !== undefined) this.#announce(begun);
            return ok({ record: this.#announce(change), version });
          }
        }
        // The cache may be behind, after another node's write or one whose outcome was never heard. Only the log can refuse.
        const latest = await this.#catchUp(id);
        if (!decision.ok && latest?.match.version === record.match.version) return decision;
        record = latest;
      }
      return NOT_FOUND;
    });
  }

  /** Takes in what another node has committed, which saves reading it. */
  hear(id: string, entries: readonly Entry[]): Promise<void> {
    return this.#queues.run(id, async () => {
      const cached = this.#cache.peek(id);
      const first = entries[0]?.event.version ?? 0;
      if (cached === undefined || first <= cached.match.version) return;
      if (first > cached.match.version + 1) await this.#catchUp(id);
      else this.#accept({ entries, record: extend(cached, entries) });
    });
  }

  /** Brings a player's new name to the matches in use, on every node. The others read it when they are loaded. */
  async refreshPlayer(playerId: string): Promise<void> {
    this.#world.peers.tell("player-changed", { playerId });
    await this.refreshPlayerHere(playerId);
  }

  async refreshPlayerHere(playerId: string): Promise<void> {
    const theirs = [...this.#cache.values()].filter((record) => seatOf(record, playerId) !== null);
    await this.readAll(theirs.map(({ match }) => match.id));
  }

  get cached(): number {
    return this.#cache.size;
  }

  /** Lets go of the matches that nobody has touched lately, and counts the rest. */
  tidy(): number {
    this.#cache.purgeStale();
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

  #accept({ entries, record }: Change): MatchRecord {
    this.#cache.set(record.match.id, record);
    for (const { event } of entries) this.emit("event", event, record);
    return record;
  }

  #announce(change: Change): MatchRecord {
    this.#world.peers.tell("committed", { id: change.record.match.id, entries: change.entries });
    return this.#accept(change);
  }

  /** Reads what the cache lacks. What a cached match had missed is news, and is told. */
  async #catchUp(id: string): Promise<MatchRecord | undefined> {
    let record = this.#cache.get(id);
    const head = (await this.#log.heads([id])).get(id);
    // A log is deleted with its class, and cut short by a failover to a replica that was behind.
    if ((head?.version ?? 0) < (record?.match.version ?? 0)) {
      this.#cache.delete(id);
      record = undefined;
    }
    if (head === undefined) return undefined;
    for (const { seat, name } of record ? misnamed(record, head) : []) {
      record &&= this.#accept({
        entries: [],
        record: { ...record, match: withName(record.match, seat, name) },
      });
      this.emit("renamed", { id, seat, name });
    }
    if (record?.match.version === head.version) return record;
    const entries = await this.#log.entriesAfter(id, record?.match.version ?? 0);
    if (entries.length === 0) return undefined;
    return this.#accept({ entries: record ? entries : [], record: extend(record, entries) });
  }
}
