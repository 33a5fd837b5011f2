import type {
  BySeat,
  CallOffCause,
  FirstRule,
  Match,
  MatchResult,
  Seat,
  TimeControl,
} from "./match";

export interface Created {
  readonly type: "created";
  readonly name: string;
  readonly setup: string;
  readonly public: boolean;
  readonly firstRule: FirstRule;
  readonly first: Seat | null;
  /** The level of the bot in seat 1, if there is one. */
  readonly level?: string;
  readonly clock?: TimeControl;
  readonly challenge?: true;
  readonly fresh?: true;
  readonly class?: Match["class"];
  readonly duel?: Match["duel"];
  readonly score?: BySeat<number>;
}

/** In a timed match, an event that stops a clock says what both then read. */
interface Clocked {
  readonly left?: BySeat<number>;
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

export interface Moved extends Clocked {
  readonly type: "moved";
  readonly seat: Seat;
  readonly move: string;
  /** The version that the mover saw, by which a repeat is known. */
  readonly seen: number;
  readonly position: string;
  readonly turn: Seat | null;
  /** The milliseconds of lag that the mover was not charged. */
  readonly refund?: number;
  readonly result?: MatchResult;
}

/** The match ended by something other than a move. */
export interface Ended extends Clocked {
  readonly type: "ended";
  /** The seat that ended it, unless time did. */
  readonly seat?: Seat;
  readonly result: MatchResult;
  /** With the result `abort`. */
  readonly why?: CallOffCause;
}

export interface TakebackAsked {
  readonly type: "takeback-asked";
  readonly seat: Seat;
  readonly seen: number;
  /** How many moves will be left. */
  readonly ply: number;
}

export interface TakebackDeclined {
  readonly type: "takeback-declined";
  /** The version of the request. */
  readonly asked: number;
}

/** `seat` takes its move back, and so has the turn. */
export interface TakenBack extends Clocked {
  readonly type: "taken-back";
  readonly seat: Seat;
  readonly ply: number;
  readonly position: string;
  /** The version of the request; or against a bot, which needs none, the version that its asker saw. */
  readonly asked?: number;
  readonly seen?: number;
}

/** The match's owner has stopped both clocks, or started them again. */
export interface ClocksSet extends Clocked {
  readonly type: "clocks-set";
  readonly stopped: boolean;
}

export type Rematching =
  | { readonly type: "rematch-offered"; readonly seat: Seat }
  | { readonly type: "rematch-declined"; readonly seat: Seat }
  | { readonly type: "rematched"; readonly next: string };

/** What happened, with what it led to, so that following a match never takes the rules. */
export type EventBody =
  | Created
  | Joined
  | Chosen
  | Moved
  | Ended
  | TakebackAsked
  | TakebackDeclined
  | TakenBack
  | ClocksSet
  | Rematching;

/** Each event raises its match's version by one; `created` is version 1. */
export type MatchEvent<Kind extends EventBody = EventBody> = Kind & {
  readonly id: string;
  readonly version: number;
};
