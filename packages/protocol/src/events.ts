import type { FirstRule, MatchResult, Seat } from "./match";

export interface Created {
  readonly type: "created";
  readonly name: string;
  readonly setup: string;
  readonly public: boolean;
  readonly firstRule: FirstRule;
  readonly first: Seat | null;
  /** The level of the bot in seat 1, if there is one. */
  readonly level?: string;
}

export interface Joined {
  readonly type: "joined";
  readonly name: string;
  readonly first: Seat | null;
}

export interface Chosen {
  readonly type: "chosen";
  readonly first: Seat;
}

export interface Moved {
  readonly type: "moved";
  readonly seat: Seat;
  readonly move: string;
  /** The version that the mover saw, by which a repeat is known. */
  readonly seen: number;
  readonly position: string;
  readonly turn: Seat | null;
  readonly result?: MatchResult;
}

/** The match ended by something other than a move. */
export interface Ended {
  readonly type: "ended";
  /** The seat that ended it. */
  readonly seat: Seat;
  readonly result: MatchResult;
}

/** What happened, with what it led to, so that following a match never takes the rules. */
export type Happening = Created | Joined | Chosen | Moved | Ended;

/** Each event raises its match's version by one; `created` is version 1. */
export type MatchEvent<Kind extends Happening = Happening> = Kind & {
  readonly id: string;
  readonly version: number;
};
