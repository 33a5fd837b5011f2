import { EventEmitter } from "node:events";
import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  type Created,
  type Match,
  type MatchEvent,
  type Player,
  type Seat,
  withName,
} from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import { newId } from "../storage/ids";
import type { Decision } from "./decisions";
import type { MatchLog } from "./log";
import { Queues } from "./queues";
import { type Entry, extend, type MatchRecord, seatOf } from "./record";

const MOST_CACHED = 20_000;
const NOT_FOUND = fail("not-found", "There is no such match.");

interface News {
  /** Told only once it is committed. */
  event: [event: MatchEvent, match: Match];
  renamed: [news: { id: string; seat: Seat; name: string }];
}

export interface Acted {
  readonly record: MatchRecord;
  /** The version of the event that the command made, now or when it was first sent. */
  readonly version: number;
}

/** The one way by which a match changes: queue, decide, commit, tell. */
export class Matches extends EventEmitter<News> {
  readonly #log: MatchLog;
  readonly #queues = new Queues();
  readonly #cache = new LRUCache<string, MatchRecord>({ max: MOST_CACHED });

  constructor(log: MatchLog) {
    super();
    this.#log = log;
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

  async create(created: Created, playerId: string, key: string | undefined): Promise<string> {
    const id = newId();
    const entry: Entry = { event: { id, version: 1, ...created }, playerId };
    const record = extend(undefined, [entry]);
    if (await this.#log.begin(entry, record, playerId, key)) {
      this.#accept(entry, record);
      return id;
    }
    return (await this.idForKey(playerId, key)) ?? this.create(created, playerId, key);
  }

  act(id: string, decide: (record: MatchRecord) => Answer<Decision>): Promise<Answer<Acted>> {
    return this.#queues.run(id, async () => {
      let record = this.#cache.get(id) ?? (await this.#catchUp(id));
      while (record !== undefined) {
        const decision = decide(record);
        if (decision.ok && "done" in decision.value)
          return ok({ record, version: decision.value.done });
        if (decision.ok && "happening" in decision.value) {
          const version = record.match.version + 1;
          const entry = {
            event: { id, version, ...decision.value.happening },
            playerId: decision.value.seats,
          };
          const next = extend(record, [entry]);
          if (await this.#log.append(entry, next))
            return ok({ record: this.#accept(entry, next), version });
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

  settled(): Promise<void> {
    return this.#queues.settled();
  }

  #accept({ event }: Entry, record: MatchRecord): MatchRecord {
    this.#cache.set(event.id, record);
    this.emit("event", event, record.match);
    return record;
  }

  /** Reads what the cache lacks. What a cached match had missed is news, and is told. */
  async #catchUp(id: string): Promise<MatchRecord | undefined> {
    const cached = this.#cache.get(id);
    const entries = await this.#log.entriesAfter(id, cached?.match.version ?? 0);
    if (cached !== undefined) {
      return entries.reduce(
        (record, entry) => this.#accept(entry, extend(record, [entry])),
        cached,
      );
    }
    const loaded = entries.length > 0 ? extend(undefined, entries) : undefined;
    if (loaded !== undefined) this.#cache.set(id, loaded);
    return loaded;
  }
}
