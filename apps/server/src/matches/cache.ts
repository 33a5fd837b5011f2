import type { EventEmitter } from "node:events";
import { type MatchEvent, type Seat, withName } from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import type { Head, MatchLog } from "./log";
import { type Change, type Entry, extend, type MatchRecord, seatOf } from "./record";

const MOST_CACHED = 20_000;
export const CACHED_FOR_MS = 10 * 60 * 1000;

export interface News {
  /** Told only once it is committed, by this node or another, and in order. */
  event: [event: MatchEvent, record: MatchRecord];
  renamed: [news: { id: string; seat: Seat; name: string }];
}

/** The seats whose players have been renamed since the record was read. */
function misnamed({ match }: MatchRecord, { names }: Head): { seat: Seat; name: string }[] {
  return ([0, 1] as const).flatMap((seat) => {
    const [name, known] = [names[seat], match.seats[seat]?.name];
    return name === null || known === undefined || name === known ? [] : [{ seat, name }];
  });
}

/** A log is deleted with its class, and can be cut short by a failover to a replica that was behind. */
function isLost({ match, updatedAt }: MatchRecord, head: Head): boolean {
  return head.version === match.version
    ? head.updatedAt !== updatedAt
    : head.version < match.version;
}

/**
 * This node's copies of the matches in use. What is added to a copy is news, and is told. Only one
 * change to a match may be under way at a time.
 */
export class MatchCache {
  readonly #log: MatchLog;
  readonly #news: EventEmitter<News>;
  readonly #records: LRUCache<string, MatchRecord>;

  constructor(log: MatchLog, clock: { now(): number }, news: EventEmitter<News>) {
    this.#log = log;
    this.#news = news;
    this.#records = new LRUCache({
      max: MOST_CACHED,
      ttl: CACHED_FOR_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
      allowStale: true,
      noDeleteOnStaleGet: true,
      perf: clock,
    });
  }

  get size(): number {
    return this.#records.size;
  }

  /** It may be behind the log. */
  get(id: string): MatchRecord | undefined {
    return this.#records.get(id);
  }

  getIfAt(id: string, head: Head): MatchRecord | undefined {
    const record = this.get(id);
    if (record?.match.version !== head.version) return undefined;
    return isLost(record, head) || misnamed(record, head).length > 0 ? undefined : record;
  }

  idsOf(playerId: string): string[] {
    return [...this.#records.values()]
      .filter((record) => seatOf(record, playerId) !== null)
      .map(({ match }) => match.id);
  }

  accept({ entries, record }: Change): MatchRecord {
    this.#records.set(record.match.id, record);
    for (const { event } of entries) this.#news.emit("event", event, record);
    return record;
  }

  /** Takes in what another node has committed, which saves reading it. */
  async hear(id: string, entries: readonly Entry[]): Promise<void> {
    const record = this.#records.peek(id);
    const first = entries[0]?.event.version ?? 0;
    if (record === undefined || first < record.match.version) return;
    if (first === record.match.version + 1)
      this.accept({ entries, record: extend(record, entries) });
    // A gap, or a version that this copy has already, and perhaps with another event.
    else await this.catchUp(id);
  }

  /** Reads from the log whatever the copy lacks. */
  async catchUp(id: string): Promise<MatchRecord | undefined> {
    const cached = this.get(id);
    const head = (await this.#log.heads([id])).get(id);
    if (head === undefined || cached === undefined || isLost(cached, head)) {
      this.#records.delete(id);
      return head && this.#load(id);
    }
    const record = this.#rename(cached, head);
    if (record.match.version === head.version) return record;
    const entries = await this.#log.entriesAfter(id, record.match.version);
    return this.accept({ entries, record: extend(record, entries) });
  }

  /** Lets go of the matches that nobody has touched lately. */
  tidy(): void {
    this.#records.purgeStale();
  }

  async #load(id: string): Promise<MatchRecord | undefined> {
    const entries = await this.#log.entriesAfter(id, 0);
    const record = entries.length === 0 ? undefined : extend(undefined, entries);
    if (record !== undefined) this.#records.set(id, record);
    return record;
  }

  #rename(cached: MatchRecord, head: Head): MatchRecord {
    let record = cached;
    for (const { seat, name } of misnamed(cached, head)) {
      record = { ...record, match: withName(record.match, seat, name) };
      this.#records.set(record.match.id, record);
      this.#news.emit("renamed", { id: record.match.id, seat, name });
    }
    return record;
  }
}
