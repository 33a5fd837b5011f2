export type Seat = 0 | 1;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export const FIRST_RULES = ["me", "opponent", "random", "opponent-chooses"] as const;

/** Who begins, as the match's creator put it. */
export type FirstRule = (typeof FIRST_RULES)[number];

export interface Occupant {
  readonly name: string;
  readonly bot?: true;
  readonly level?: string;
}

export function botOccupant(level: string): Occupant {
  return { name: `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`, bot: true, level };
}

export interface MatchResult {
  readonly winner: Seat | null;
  readonly by: "play" | "resignation" | "time" | "absence" | "abort";
}

/** A match as lists show it. The creator is seat 0. */
export interface MatchSummary {
  readonly id: string;
  readonly version: number;
  /** The setup line that the match started from. */
  readonly setup: string;
  /** The setup line that it has reached. */
  readonly position: string;
  readonly status: "waiting" | "playing" | "over";
  readonly seats: readonly [Occupant, Occupant | null];
  readonly turn: Seat | null;
  readonly result?: MatchResult;
}

export interface Match extends MatchSummary {
  readonly moves: readonly string[];
  readonly first: Seat | null;
  readonly firstRule: FirstRule;
  readonly public: boolean;
}
