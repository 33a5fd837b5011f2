import {
  applyEvents,
  type BySeat,
  type Match,
  type MatchEvent,
  openMatch,
  type Seat,
} from "@lastmove/protocol";

/** An event with what only the server may know of it. */
export interface Entry {
  readonly event: MatchEvent;
  /** By the service clock. */
  readonly at: number;
  /** The player whom the event seats. */
  readonly playerId?: string | undefined;
}

/** A match as the server holds it: a fold over its log. */
export interface MatchRecord {
  readonly match: Match;
  /** Who sits where. A bot and an empty seat have no id. */
  readonly playerIds: readonly (string | undefined)[];
  /** The event of version v is at index v − 1. */
  readonly events: readonly MatchEvent[];
  /** When the present turn, or wait, began. */
  readonly since: number;
  /** The same, but left to lag by up to a minute. */
  readonly roughlySince: number;
  readonly updatedAt: number;
  /** The most lag that each seat's next move can be refunded. */
  readonly allowance: BySeat<number>;
}

/** New entries of a match, and the record that they lead to. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly record: MatchRecord;
}

const ROUGHLY_MS = 60_000;
const ALLOWANCE_PER_MOVE_MS = 1_000;
const MOST_ALLOWANCE_MS = 2_000;
const STARTS_A_TURN: readonly MatchEvent["type"][] = ["joined", "chosen", "moved", "taken-back"];

function opened(entry: Entry | undefined): MatchRecord {
  if (entry?.event.type !== "created") throw new Error("A match's log has no beginning.");
  return {
    match: openMatch(entry.event),
    playerIds: [entry.playerId],
    events: [entry.event],
    since: entry.at,
    roughlySince: entry.at,
    updatedAt: entry.at,
    allowance: [ALLOWANCE_PER_MOVE_MS, ALLOWANCE_PER_MOVE_MS],
  };
}

/** The record after more entries. Without a record, they are the whole log. */
export function extend(record: MatchRecord | undefined, entries: readonly Entry[]): MatchRecord {
  if (record === undefined) return extend(opened(entries[0]), entries.slice(1));
  const events = entries.map(({ event }) => event);
  const joined = entries.find(({ event }) => event.type === "joined");
  const allowance: [number, number] = [...record.allowance];
  let { since, roughlySince, updatedAt } = record;
  for (const { event, at } of entries) {
    updatedAt = at;
    if (STARTS_A_TURN.includes(event.type)) since = at;
    if (event.type !== "moved" || since - roughlySince >= ROUGHLY_MS) roughlySince = since;
    if (event.type !== "moved") continue;
    allowance[event.seat] = Math.min(
      allowance[event.seat] - (event.refund ?? 0) + ALLOWANCE_PER_MOVE_MS,
      MOST_ALLOWANCE_MS,
    );
  }
  return {
    match: applyEvents(record.match, events),
    playerIds: joined ? [record.playerIds[0], joined.playerId] : record.playerIds,
    events: record.events.concat(events),
    since,
    roughlySince,
    updatedAt,
    allowance,
  };
}

export function seatOf({ playerIds }: MatchRecord, playerId: string | undefined): Seat | null {
  if (playerId === undefined) return null;
  return playerIds[0] === playerId ? 0 : playerIds[1] === playerId ? 1 : null;
}

/** The level of the bot whose turn it is. */
export function botToMove({ turn, seats }: Match): string | undefined {
  return turn === null ? undefined : seats[turn]?.level;
}
