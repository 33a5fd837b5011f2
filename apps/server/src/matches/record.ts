import { applyEvent, type Match, type MatchEvent, openMatch, type Seat } from "@lastmove/protocol";

/** An event with what only the server may know of it. */
export interface Entry {
  readonly event: MatchEvent;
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
}

export function extend(record: MatchRecord | undefined, { event, playerId }: Entry): MatchRecord {
  if (event.type === "created")
    return { match: openMatch(event), playerIds: [playerId], events: [event] };
  if (record === undefined) throw new Error(`The log of match ${event.id} has no beginning.`);
  return {
    match: applyEvent(record.match, event),
    playerIds: event.type === "joined" ? [record.playerIds[0], playerId] : record.playerIds,
    events: [...record.events, event],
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
