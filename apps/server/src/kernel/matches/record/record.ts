import {
  applyEvents,
  type BySeat,
  type Match,
  type MatchEvent,
  openMatch,
  type Seat,
} from "@lastmove/protocol";
import { bytesOf, fromStored, positionAfter, type StoredEvent, toStored } from "./stored-event";
import type { Terms } from "./terms";

/** In milliseconds. */
export interface Timestamp {
  /** By the service clock, which stands still during an outage. */
  readonly at: number;
  /** Since 1970. Events of formats before 007 have none. */
  readonly calendarAt: number | undefined;
}

/** An event with what only the server may know of it. */
export interface Entry extends Timestamp {
  readonly event: MatchEvent;
  /** The player whom the event seats. */
  readonly playerId?: string | undefined;
  /** With `created`. */
  readonly terms?: Terms | undefined;
}

/** A match as the server holds it: a fold over its log. */
export interface MatchRecord extends Terms {
  readonly match: Match;
  /** Who sits where. A bot and an empty seat have no id. */
  readonly playerIds: readonly (string | undefined)[];
  /** The event of version v is at index v − 1. */
  readonly events: readonly StoredEvent[];
  /** Roughly what the events take in memory. */
  readonly bytes: number;
  /** When the present turn began, or the wait for an opponent or a choice. */
  readonly since: number;
  /** The same, but updated at most once a minute by moves, so that most moves change no index. */
  readonly roughlySince: number;
  /** When the last event happened. */
  readonly updated: Timestamp;
  /** The most lag that each seat's next move can be refunded. */
  readonly lagCredit: BySeat<number>;
}

/** New entries of a match, and the record that they lead to. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly record: MatchRecord;
}

const ROUGHLY_MS = 60_000;
const LAG_CREDIT_PER_MOVE_MS = 1_000;
const MOST_LAG_CREDIT_MS = 2_000;
const STARTS_A_TURN: readonly MatchEvent["type"][] = [
  "joined",
  "chosen",
  "moved",
  "taken-back",
  "clocks-set",
];

function opened(entry: Entry | undefined): MatchRecord {
  if (entry?.event.type !== "created") throw new Error("A match's log has no beginning.");
  const { event, at, calendarAt, playerId, terms } = entry;
  return {
    match: openMatch(event),
    owner: terms?.owner,
    policy: terms?.policy,
    playerIds: [playerId],
    events: [event],
    bytes: bytesOf(event),
    since: at,
    roughlySince: at,
    updated: { at, calendarAt },
    lagCredit: [LAG_CREDIT_PER_MOVE_MS, LAG_CREDIT_PER_MOVE_MS],
  };
}

/** The record after more entries. Without a record, they are the whole log. */
export function extend(record: MatchRecord | undefined, entries: readonly Entry[]): MatchRecord {
  if (record === undefined) return extend(opened(entries[0]), entries.slice(1));
  const lagCredit: [number, number] = [...record.lagCredit];
  const added: StoredEvent[] = [];
  let { playerIds, bytes, since, roughlySince, updated } = record;
  let { position } = record.match;
  for (const { event, at, calendarAt, playerId } of entries) {
    const stored = toStored(event, position);
    added.push(stored);
    bytes += bytesOf(stored);
    position = positionAfter(event, position);
    updated = { at, calendarAt };
    if (event.type === "joined") playerIds = [playerIds[0], playerId];
    if (STARTS_A_TURN.includes(event.type)) since = at;
    if (event.type !== "moved" || since - roughlySince >= ROUGHLY_MS) roughlySince = since;
    if (event.type !== "moved") continue;
    lagCredit[event.seat] = Math.min(
      lagCredit[event.seat] - (event.refund ?? 0) + LAG_CREDIT_PER_MOVE_MS,
      MOST_LAG_CREDIT_MS,
    );
  }
  return {
    match: applyEvents(
      record.match,
      entries.map(({ event }) => event),
    ),
    owner: record.owner,
    policy: record.policy,
    playerIds,
    events: record.events.concat(added),
    bytes,
    since,
    roughlySince,
    updated,
    lagCredit,
  };
}

/** Each event in full, with the position that it came to. */
export function* historyOf({
  events,
}: MatchRecord): Generator<{ event: MatchEvent; before: string }> {
  let before = "";
  for (const stored of events) {
    const event = fromStored(stored, before);
    yield { event, before };
    before = positionAfter(event, before);
  }
}

export function seatOf(
  { playerIds }: Pick<MatchRecord, "playerIds">,
  playerId: string | undefined,
): Seat | null {
  if (playerId === undefined) return null;
  return playerIds[0] === playerId ? 0 : playerIds[1] === playerId ? 1 : null;
}

/** The level of the bot whose turn it is. */
export function botToMove({ turn, seats }: Match): string | undefined {
  return turn === null ? undefined : seats[turn]?.level;
}
