import type { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type MatchEvent, type Seat, withName } from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import type { Head, MatchLog } from "./log/log";
import { type Change, type Entry, extend, type MatchRecord, seatOf } from "./record/record";

const MOST_CACHED = 20_000;
const MOST_CACHED_BYTES = 128_000_000;
export const CACHED_FOR_MS = 10 * 60 * 1000;

export interface MatchNews {
  /** Emitted only once it is committed, by this node or another, and in order. */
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

/** A failover to a replica that was behind can cut a log short, and a seat can pass to another player. */
function isObsolete({ match, updated, playerIds }: MatchRecord, head: Head): boolean {
  if (playerIds.some((id, seat) => id !== head.playerIds[seat])) return true;
  return head.version === match.version
    ? head.updatedAt !== updated.at
    : head.version < match.version;
}

/**
 * This node's copies of the matches in use. Whatever is added to a copy is emitted as news. Only one
 * change to a match may be under way at a time.
 */
export class MatchCache {
  readonly #log: MatchLog;
  readonly #news: EventEmitter<MatchNews>;
  readonly #isAttended: (id: string) => boolean;
  readonly #records: LRUCache<string, MatchRecord>;
  /** The version at which each attended match was dropped. Its later events are emitted when it is loaded again. */
  readonly #droppedAt = new Map<string, number>();

  constructor(
    log: MatchLog,
    clock: { now(): number },
    news: EventEmitter<MatchNews>,
    isAttended: (id: string) => boolean,
  ) {
    this.#log = log;
    this.#news = news;
    this.#isAttended = isAttended;
    this.#records = new LRUCache({
      max: MOST_CACHED,
      maxSize: MOST_CACHED_BYTES,
      sizeCalculation: ({ bytes, match }) => bytes + match.position.length,
      ttl: CACHED_FOR_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
      allowStale: true,
      noDeleteOnStaleGet: true,
      perf: clock,
      noDisposeOnSet: true,
      dispose: ({ match }, id) => {
        if (isAttended(id)) this.#droppedAt.set(id, match.version);
      },
    });
  }

  get size(): { matches: number; bytes: number } {
    return { matches: this.#records.size, bytes: this.#records.calculatedSize };
  }

  /** It may be behind the log. */
  get(id: string): MatchRecord | undefined {
    return this.#records.get(id);
  }

  getIfAt(head: Head): MatchRecord | undefined {
    const record = this.get(head.id);
    if (record?.match.version !== head.version) return undefined;
    return isObsolete(record, head) || misnamed(record, head).length > 0 ? undefined : record;
  }

  idsOf(playerId: string): string[] {
    return [...this.#records.values()]
      .filter((record) => seatOf(record, playerId) !== null)
      .map(({ match }) => match.id);
  }

  accept({ entries, record }: Change): MatchRecord {
    this.#records.set(record.match.id, record);
    this.#droppedAt.delete(record.match.id);
    for (const { event } of entries) this.#news.emit("event", event, record);
    return record;
  }

  /** Takes in what another node has committed, which saves reading it. */
  async acceptFromPeer(id: string, entries: readonly Entry[]): Promise<void> {
    const record = this.#records.peek(id);
    const first = entries[0]?.event.version ?? 0;
    if (record && first < record.match.version) return;
    if (record && first === record.match.version + 1)
      this.accept({ entries, record: extend(record, entries) });
    // No copy, a gap, or a version that this copy has already, and perhaps with another event.
    else await this.catchUp(id);
  }

  /** Reads from the log whatever the copy lacks. */
  async catchUp(id: string): Promise<MatchRecord | undefined> {
    const cached = this.get(id);
    const head = (await this.#log.heads([id])).get(id);
    const renamed = cached && head && this.#rename(cached, head);
    if (renamed && head && !isObsolete(renamed, head))
      return this.#readOn(renamed, head, (change) => this.accept(change));

    this.#records.delete(id);
    return head && this.#load(head);
  }

  /** Lets go of the matches that nobody has touched lately. */
  tidy(): void {
    this.#records.purgeStale();
    for (const id of this.#droppedAt.keys()) if (!this.#isAttended(id)) this.#droppedAt.delete(id);
  }

  async #load(head: Head): Promise<MatchRecord | undefined> {
    const emittedUpTo = this.#droppedAt.get(head.id) ?? head.version;
    const missed: Entry[] = [];
    const record = await this.#readOn(undefined, head, ({ entries }) =>
      missed.push(...entries.filter(({ event }) => event.version > emittedUpTo)),
    );
    return record && this.accept({ entries: missed, record });
  }

  async #readOn(
    from: MatchRecord | undefined,
    head: Head,
    onPage: (change: Change) => void,
  ): Promise<MatchRecord | undefined> {
    let record = from;
    while (record?.match.version !== head.version) {
      if (record !== from) await nextTurn();
      const entries = await this.#log.entriesAfter(record, head);
      // The match has just been deleted.
      if (entries.length === 0) return undefined;
      record = extend(record, entries);
      onPage({ entries, record });
    }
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
