export type Seat = 0 | 1;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The seat that makes the move with this index, counted from 0. Players always alternate. */
export function seatAt(first: Seat, ply: number): Seat {
  return (first + ply) % 2 === 0 ? 0 : 1;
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

/** Why a match ended for nobody. */
export type CallOffCause =
  /** A player withdrew the invitation, or aborted before moving. */
  | "withdrawn"
  /** Nobody accepted the invitation or challenge in time. */
  | "unaccepted"
  /** A player did not choose who starts, or did not move, in time. */
  | "idle"
  /** A player was not there: they never saw their turn begin, or left a class's match. */
  | "absent"
  /** The teacher began another round, or removed one of the players. */
  | "teacher"
  /** A player left the duel that it is a leg of. */
  | "duel-over"
  /** A timed challenge, whose owner has begun another timed match. */
  | "playing-elsewhere";

export type BySeat<Value> = readonly [Value, Value];

/** In seconds. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export interface Clock extends TimeControl {
  /** In milliseconds, as of the message that carries it. Only the clock of a person to move runs. */
  readonly left: BySeat<number>;
  /** Neither runs, because the teacher has paused the class. */
  readonly stopped?: boolean;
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
  readonly firstRule: FirstRule;
  readonly turn: Seat | null;
  readonly clock?: TimeControl;
  readonly result?: MatchResult;
  /** Its creator says that it is a fresh game, so it is paired and counted as one. */
  readonly fresh?: true;
}

export interface Match extends MatchSummary {
  readonly moves: readonly string[];
  readonly first: Seat | null;
  readonly public: boolean;
  readonly clock?: Clock;
  /** With the result `abort`: why, and the player who withdrew, was idle or was absent. Old matches lack it. */
  readonly calledOff?: { readonly why: CallOffCause; readonly seat?: Seat };
  /** It was offered in the lobby, to anyone. */
  readonly challenge?: true;
  /** The class, and the round of it, that it is played in. Homework has round 0, and names its task. */
  readonly class?: {
    readonly id: string;
    readonly round: number;
    readonly assignment?: string;
    readonly index?: number;
  };
  /** The duel that it is a leg of. */
  readonly duel?: { readonly id: string; readonly leg: Seat; readonly rated: boolean };
  /** The points from the earlier matches of a run of rematches. A draw is half each. */
  readonly score?: BySeat<number>;
  /** A request, made at `version`, to go back to when `ply` moves had been played. */
  readonly takeback?: { readonly seat: Seat; readonly ply: number; readonly version: number };
  readonly rematch?: { readonly offeredBy?: Seat; readonly next?: string };
}

/** The seat whose clock is running. A bot is never short of time. */
export function runningSeat({ clock, turn, seats }: Match): Seat | null {
  return clock === undefined || clock.stopped || turn === null || seats[turn]?.bot ? null : turn;
}

/** The running score, with this match's result if it has one. */
export function scoreAfter({ score = [0, 0], result }: Match): BySeat<number> {
  if (result === undefined || result.by === "abort") return score;
  const points = (seat: Seat): number =>
    score[seat] + (result.winner === null ? 0.5 : Number(result.winner === seat));
  return [points(0), points(1)];
}

/** Who starts a rematch. A match that was called off was nobody's turn to go first or second. */
export function rematchStarter(first: Seat, { result }: Match): Seat {
  return result?.by === "abort" ? first : otherSeat(first);
}

/** Whether a teacher paired its players. */
export function isAssigned(match: Match): boolean {
  return match.class !== undefined && !match.seats[1]?.bot;
}

export function hasMoved({ first, moves }: Match, seat: Seat): boolean {
  return moves.length > (first === seat ? 0 : 1);
}
