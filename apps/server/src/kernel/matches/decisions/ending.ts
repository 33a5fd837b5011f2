import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  type CallOffCause,
  CLAIM_AFTER_MS,
  hasMoved,
  type MatchResult,
  otherSeat,
  type Presence,
  runningSeat,
  type Seat,
} from "@lastmove/protocol";
import type { MatchPresence } from "../../presence/match-presence";
import type { MatchRecord } from "../record/record";
import { clocksAt, flagHasFallen, isOver } from "./clocks";
import { type Decision, type DecisionContext, MATCH_OVER } from "./decision";

const HOUR_MS = 60 * 60 * 1000;

/** How long a match may stand still before it expires. */
export const PATIENCE_MS = {
  /** Counted from when its owner left, and long enough for a reload. */
  challenge: 10_000,
  invitation: 24 * HOUR_MS,
  firstMove: HOUR_MS,
  move: 72 * HOUR_MS,
} as const;

/** How a match ends: with a winner, or called off for a cause. */
type End = MatchResult | CallOffCause;

function ended(
  record: MatchRecord,
  { now }: DecisionContext,
  end: End,
  seat?: Seat,
): Answer<Decision> {
  return ok({
    body: {
      type: "ended",
      ...(seat !== undefined && { seat }),
      ...(typeof end === "string"
        ? { result: { winner: null, by: "abort" }, why: end }
        : { result: end }),
      ...clocksAt(record, now),
    },
  });
}

function isUnaware(record: MatchRecord, presence: MatchPresence, seat: Seat): boolean {
  const lastSeen = presence.lastSeen(record, seat) ?? Number.NEGATIVE_INFINITY;
  return !hasMoved(record.match, seat) && lastSeen < record.since;
}

/** Who is in the match, and whether a claim would only call it off. */
export function presenceOf(record: MatchRecord, presence: MatchPresence): Presence {
  const { turn } = record.match;
  const summary = presence.summary(record);
  return turn !== null && summary.away[turn] !== null && isUnaware(record, presence, turn)
    ? { ...summary, unaware: turn }
    : summary;
}

/** Nobody loses a match that they never saw begin, as when an old invitation is accepted. */
function forfeit(
  record: MatchRecord,
  presence: MatchPresence,
  loser: Seat,
  by: "time" | "absence",
): End {
  return record.policy?.forfeits === false || isUnaware(record, presence, loser)
    ? "absent"
    : { winner: otherSeat(loser), by };
}

/** If the match is over, a repeat of the command that ended it gets the same answer, and any other is refused. */
function ifOver(
  record: MatchRecord,
  context: DecisionContext,
  seat: Seat,
  ways: readonly MatchResult["by"][],
): Answer<Decision> | undefined {
  if (!isOver(record, context)) return undefined;
  const end = record.events.findLast((event) => event.type === "ended");
  return end?.seat === seat && ways.includes(end.result.by)
    ? ok({ done: end.version })
    : MATCH_OVER;
}

/** Before the match has begun, resigning calls it off, unless it may not be aborted. */
export function resign(
  record: MatchRecord,
  context: DecisionContext,
  seat: Seat,
): Answer<Decision> {
  const end: End =
    record.match.status === "waiting" && record.policy?.abort !== false
      ? "withdrawn"
      : { winner: otherSeat(seat), by: "resignation" };
  return (
    ifOver(record, context, seat, ["resignation", "abort"]) ?? ended(record, context, end, seat)
  );
}

export function abort(record: MatchRecord, context: DecisionContext, seat: Seat): Answer<Decision> {
  if (record.policy?.abort === false) return fail("not-allowed", "This match cannot be aborted.");
  const tooLate =
    hasMoved(record.match, seat) && fail("not-allowed", "You have moved, so you can only resign.");
  return (
    ifOver(record, context, seat, ["abort"]) ??
    (tooLate || ended(record, context, "withdrawn", seat))
  );
}

/** Ends a match for nobody. */
export function callOff(
  record: MatchRecord,
  context: DecisionContext,
  why: CallOffCause,
): Answer<Decision> {
  return record.match.status === "over"
    ? ok({ done: record.match.version })
    : ended(record, context, why);
}

export function claim(
  record: MatchRecord,
  context: DecisionContext,
  seat: Seat,
  presence: MatchPresence,
): Answer<Decision> {
  const over = ifOver(record, context, seat, ["absence", "abort"]);
  if (over !== undefined) return over;
  if (record.policy?.claim === false) return fail("not-allowed", "This match cannot be claimed.");
  const rival = otherSeat(seat);
  if (record.match.turn !== rival)
    return fail("not-allowed", "A win can be claimed only on your opponent's turn.");
  const away = presence.awayFor(record, rival);
  if (away === null) return fail("not-allowed", "Your opponent is here.");
  const wait = CLAIM_AFTER_MS - Math.min(away, context.now - record.since);
  if (wait > 0)
    return fail("not-allowed", `Your opponent has ${Math.ceil(wait / 1000)} s more to come back.`);
  return ended(record, context, forfeit(record, presence, rival, "absence"), seat);
}

export function isOpenChallenge({ match }: MatchRecord): boolean {
  return match.challenge === true && match.status === "waiting" && match.seats[1] === null;
}

/** The earliest time at which the match could end by itself. It is stored, for the `deadlines` job to find. */
export function deadlineOf(record: MatchRecord): number | null {
  const { match, since } = record;
  if (match.status === "over") return null;
  if (isOpenChallenge(record)) return since + PATIENCE_MS.challenge;
  const running = runningSeat(match);
  if (running !== null) return since + Math.ceil(match.clock?.left[running] ?? 0);
  if (match.seats[1] === null) return since + PATIENCE_MS.invitation;
  return (
    since +
    (match.turn !== null && hasMoved(match, match.turn) ? PATIENCE_MS.move : PATIENCE_MS.firstMove)
  );
}

/** Ends the match if a clock or a wait has run out. */
export function endIfOverdue(
  record: MatchRecord,
  context: DecisionContext,
  presence: MatchPresence,
): Answer<Decision> {
  const { match } = record;
  const nothing = ok({ done: match.version });
  if (context.now < (deadlineOf(record) ?? Number.POSITIVE_INFINITY)) return nothing;
  if (isOpenChallenge(record))
    return (presence.awayFor(record, 0) ?? 0) >= PATIENCE_MS.challenge
      ? ended(record, context, "unaccepted")
      : nothing;
  if (match.seats[1] === null) return ended(record, context, "unaccepted");
  if (match.turn === null || record.policy?.forfeits === false || match.clock?.stopped)
    return ended(record, context, "idle");
  const winner = otherSeat(match.turn);
  if (runningSeat(match) !== null) {
    // Only a player's own node knows their lag, so the others allow the most that it could be.
    const isFar = presence.isOnAnotherNode(record, match.turn);
    return flagHasFallen(
      record,
      isFar ? { ...context, lagOf: () => Number.POSITIVE_INFINITY } : context,
    )
      ? ended(record, context, forfeit(record, presence, match.turn, "time"))
      : nothing;
  }
  return ended(record, context, hasMoved(match, match.turn) ? { winner, by: "absence" } : "idle");
}
