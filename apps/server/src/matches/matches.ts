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
import { newId } from "../storage/ids";
import type { Decide, Moment, Opening } from "./decisions/decision";
import type { Change, MatchLog } from "./log";
import { Queues } from "./queues";
import { extend, type MatchRecord, seatOf } from "./record";

const MOST_CACHED = 20_000;
export const CACHED_FOR_MS = 10 * 60 * 1000;
export const NOT_FOUND = fail("not-found", "There is no such match.");

interface News {
  /** Told only once it is committed. */
  event: [event: MatchEvent, record: MatchRecord];
  renamed: [news: { id: string; seat: Seat; name: string }];
}

/** What decisions need to know of the world outside the log. */
export interface World {
  now(): number;
  momentOf(record: MatchRecord): Moment;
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
      perf: world,
    });
  }

  read(id: string): Promise<Answer<MatchRecord>> {
    return this.#queues.run(id, async () => {
      const record = await this.#catchUp(id);
      return record === undefined ? NOT_FOUND : ok(record);
    });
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
      this.#world.now(),
    );
    if (await this.#log.begin(change, key)) return this.#accept(change).match.id;
    return (await this.idForKey(playerId, key)) ?? this.create(created, playerId, key, guest);
  }

  /** For a match whose log has been deleted. */
  forget(id: string): Promise<boolean> {
    return this.#queues.run(id, async () => this.#cache.delete(id));
  }

  act(id: string, decide: Decide): Promise<Answer<Acted>> {
    return this.#queues.run(id, async () => {
      let record = this.#cache.get(id) ?? (await this.#catchUp(id));
      while (record !== undefined) {
        const moment = this.#world.momentOf(record);
        const decision = decide(record, moment);
        if (decision.ok) {
          if ("done" in decision.value) return ok({ record, version: decision.value.done });
          const { happening, seats, begins } = decision.value;
          const version = record.match.version + 1;
          const entries = [
            { event: { id, version, ...happening }, at: moment.now, playerId: seats },
          ];
          const change = { entries, record: extend(record, entries) };
          const begun = begins && changeOf(begins, moment.now);
          if (await this.#log.append(change, begun)) {
            if (begun !== undefined) this.#accept(begun);
            return ok({ record: this.#accept(change), version });
          }
        }
        // The cache may be behind, as after a write whose outcome was never heard. Only the log can refuse.
        const latest = await this.#catchUp(id);
        if (!decision.ok && latest?.match.version === record.match.version) return decision;
        record = latest;
      }
      return NOT_FOUND;
    });
  }

  /** Brings a player's new name to the matches in use. The others read it when they are loaded. */
  async rename({ id: playerId, name }: Player): Promise<void> {
    const ids = [...this.#cache.entries()]
      .filter(([, record]) => seatOf(record, playerId) !== null)
      .map(([id]) => id);
    for (const id of ids) {
      await this.#queues.run(id, async () => {
        const record = this.#cache.get(id);
        const seat = record === undefined ? null : seatOf(record, playerId);
        if (record === undefined || seat === null) return;
        this.#cache.set(id, { ...record, match: withName(record.match, seat, name) });
        this.emit("renamed", { id, seat, name });
      });
    }
  }

  /** Lets go of the matches that nobody has touched lately, and counts the rest. */
  tidy(): number {
    this.#cache.purgeStale();
    return this.#cache.size;
  }

  settled(): Promise<void> {
    return this.#queues.settled();
  }

  #accept({ entries, record }: Change): MatchRecord {
    this.#cache.set(record.match.id, record);
    for (const { event } of entries) this.emit("event", event, record);
    return record;
  }

  /** Reads what the cache lacks. What a cached match had missed is news, and is told. */
  async #catchUp(id: string): Promise<MatchRecord | undefined> {
    const cached = this.#cache.get(id);
    const entries = await this.#log.entriesAfter(id, cached?.match.version ?? 0);
    if (entries.length === 0) return cached;
    const record = extend(cached, entries);
    return this.#accept({ entries: cached === undefined ? [] : entries, record });
  }
}
