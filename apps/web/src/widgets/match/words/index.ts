import type { Position, Step } from "@lastmove/engine";
import {
  type FirstRule,
  type Match,
  type MatchResult,
  type MatchSummary,
  otherSeat,
  type Seat,
  seatAt,
  type TimeControl,
} from "@lastmove/protocol";
import { hasReachedGoal, positionInWords, scoresAt } from "@/boards/words";
import { whyCalledOff } from "./calledOff";

export function nameOf({ seats }: Pick<MatchSummary, "seats">, seat: Seat): string {
  return seats[seat]?.name ?? "Open seat";
}

/** Whether the match waits for this seat to move, or to choose who starts. */
export function waitsFor({ status, turn, seats }: MatchSummary, seat: Seat | null): boolean {
  return status === "waiting" ? seat === 1 && seats[1] !== null : seat !== null && turn === seat;
}

/** Where a match stands, in a few words, for someone in `viewer`'s seat or in none. */
export function statusText(match: MatchSummary, viewer: Seat | null): string {
  const { result, turn, seats } = match;
  if (result !== undefined) {
    if (result.winner === null) return result.by === "abort" ? "Called off" : "A draw";
    if (viewer === null) return `${nameOf(match, result.winner)} won`;
    return result.winner === viewer ? "You won" : "You lost";
  }
  if (turn === null && waitsFor(match, viewer)) return "You choose who starts";
  if (turn === null) return seats[1] === null ? "Waiting for an opponent" : "Choosing who starts";
  if (turn === viewer) return "Your move";
  return `${nameOf(match, turn)} ${seats[turn]?.bot ? "is thinking" : "to move"}`;
}

/** Where it stood after `ply` moves, for someone who has stepped back to there. */
export function statusAfter(match: Match, viewer: Seat | null, ply: number): string {
  const mover = seatAt(match.first ?? 0, ply);
  return `${mover === viewer ? "You were" : `${nameOf(match, mover)} was`} to move`;
}

/** How a match ended. `lastMover` made its last move, which led to `end`. */
function howItEnded(
  match: Match,
  { winner, by }: MatchResult,
  viewer: Seat | null,
  lastMover: Seat,
  end: Position | undefined,
): string {
  const who = (seat: Seat): string => (seat === viewer ? "You" : nameOf(match, seat));
  const loser = who(otherSeat(winner ?? 0));
  switch (by) {
    case "abort":
      return `${whyCalledOff(match, who)} It counts for nobody.`.trimStart();
    case "resignation":
      return `${loser} resigned.`;
    case "time":
      return `${loser} ran out of time.`;
    case "absence":
      return `${loser} left the match.`;
    case "play": {
      if (end && hasReachedGoal(end))
        return `${winner === null ? "It was drawn" : `${who(winner)} won`} by the rule's goal.`;
      const scores = end && scoresAt(end);
      if (scores !== undefined) {
        const isLastMovers = (viewer ?? winner) === lastMover;
        return `It ended ${(isLastMovers ? scores.toReversed() : scores).join(" to ")}.`;
      }
      return `${who(lastMover)} ${lastMover === winner ? "made" : "had to make"} the last move.`;
    }
  }
}

interface Commentary {
  readonly headline: string;
  readonly lastMove: string | undefined;
  readonly ending: string | undefined;
}

export function commentary(match: Match, viewer: Seat | null, steps: readonly Step[]): Commentary {
  const last = steps.at(-1);
  const lastMover = seatAt(match.first ?? 0, steps.length + 1);
  return {
    headline: statusText(match, viewer),
    lastMove: last && `${lastMover === viewer ? "You" : nameOf(match, lastMover)}: ${last.words}.`,
    ending: match.result && howItEnded(match, match.result, viewer, lastMover, last?.position),
  };
}

/** What someone who cannot see the page needs to know before the first move. */
export function describeStart(start: Position): string {
  return `${start.game.title}. ${start.rule} ${positionInWords(start)}`;
}

/** What a screen reader says on stepping back through the moves. */
export function describePly(start: Position, steps: readonly Step[], ply: number): string {
  const step = steps[ply - 1];
  return `${step ? `Move ${ply}: ${step.words}` : "The start"}. ${positionInWords(step?.position ?? start)}`;
}

export function clockWords({ initial, increment }: TimeControl): string {
  const each = initial % 60 === 0 ? `${initial / 60} min` : `${initial} s`;
  return increment > 0 ? `${each} each, plus ${increment} s a move` : `${each} each`;
}

const WHO_STARTS: Readonly<Record<FirstRule, string>> = {
  me: "They start",
  opponent: "You start",
  random: "Chance decides who starts",
  "opponent-chooses": "You choose who starts",
};

/** What someone who accepts a match is agreeing to. */
export function terms({ firstRule, clock }: MatchSummary): string {
  return `${WHO_STARTS[firstRule]}. ${clock ? clockWords(clock) : "No clock"}.`;
}
