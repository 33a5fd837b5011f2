import type { Match, MatchResult, Seat } from "@lastmove/protocol";

/** Times are milliseconds since 1970. */
export interface Schema {
  players: { id: string; name: string; created_at: number };
  /** Only a token's SHA-256 is kept. */
  tokens: { hash: string; player_id: string };
  match_events: EventRow;
  matches: MatchRow;
}

/** The record of a match. Rows are only ever added. */
export interface EventRow {
  match_id: string;
  version: number;
  /** The event as JSON, without its id, version or any name. */
  body: string;
  /** The player whom the event seats, if it seats one. */
  player_id: string | null;
  at: number;
}

/** Where a match stands, for lists. It is written in the same commit as each event. */
export interface MatchRow {
  id: string;
  version: number;
  setup: string;
  position: string;
  status: Match["status"];
  creator_id: string;
  guest_id: string | null;
  bot_level: string | null;
  turn: Seat | null;
  winner: Seat | null;
  ended_by: MatchResult["by"] | null;
  /** 1 while spectators may find it. */
  listed: 0 | 1;
  bot_to_move: 0 | 1;
  create_key: string | null;
  updated_at: number;
}
