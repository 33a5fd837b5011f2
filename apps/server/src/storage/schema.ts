import type { Match, MatchResult, Seat } from "@lastmove/protocol";

/** Times are in milliseconds: those of players, transfers and classes since 1970, and the rest by the service clock. */
export interface Schema {
  players: { id: string; name: string; created_at: number };
  /** Only a token's SHA-256 is kept. */
  tokens: { hash: string; player_id: string };
  transfers: { player_id: string; hash: string; expires_at: number };
  /** One row: when, since 1970, a node was last known to be up, and how long all have been down. */
  heartbeat: { id: 1; at: number; downtime: number };
  match_events: EventRow;
  matches: MatchRow;
  classes: ClassRow;
  class_members: {
    class_id: string;
    player_id: string;
    role: "teacher" | "pupil" | "removed";
    named_by_teacher: 0 | 1;
    joined_at: number;
  };
  pairings: { player_id: string; key: string; match_id: string; at: number };
  /** These two are used only on PostgreSQL. */
  nodes: { id: string; seen_at: number };
  visits: VisitRow;
}

/** When a visitor came to a match on a node, or left it. */
export interface VisitRow {
  match_id: string;
  /** A player's id, or a stranger's connection's. */
  visitor: string;
  node_id: string;
  present: 0 | 1;
  at: number;
}

export interface ClassRow {
  id: string;
  code: string;
  open_key: string;
  /** The SHA-256 of the secret in the teacher's private link. */
  link_hash: string | null;
  locked: 0 | 1;
  paused: 0 | 1;
  revealed: 0 | 1;
  /** The present activity, as JSON. */
  plan: string | null;
  used_at: number;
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

/** For lists. It is written in the same commit as each event. */
export type MatchRow = MatchFacts & Standing;

/** What never changes. */
export interface MatchFacts {
  id: string;
  game: string;
  setup: string;
  first_rule: Match["firstRule"];
  /** Initial time and increment in seconds, as in `180+2`. */
  clock: string | null;
  creator_id: string;
  bot_level: string | null;
  create_key: string | null;
  class_id: string | null;
  class_round: number | null;
}

export interface Standing {
  version: number;
  position: string;
  status: Match["status"];
  guest_id: string | null;
  turn: Seat | null;
  winner: Seat | null;
  ended_by: MatchResult["by"] | null;
  /** While spectators may find it, roughly when it last moved. */
  listed_at: number | null;
  /** 1 while it is a challenge that nobody has accepted. */
  offered: 0 | 1;
  bot_to_move: 0 | 1;
  /** It cannot end by itself before this. */
  deadline: number | null;
  updated_at: number;
}
