import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  CLAIM_AFTER_MS,
  hasMoved,
  isAssigned,
  type MatchResult,
  otherSeat,
  runningSeat,
  type Seat,
} from "@lastmove/protocol";
import type { Company } from "../../presence/company";
import type { MatchRecord } from "../record";
import { flagHasFallen, isOver, reading } from "./clocks";
import { type Decision, MATCH_OVER, type Moment } from "./decision";

const HOUR_MS = 60 * 60 * 1000;

/** How long a match may stand still before it expires. */
export const PATIENCE_MS = {
  /** Counted from when its owner left, and long enough for a reload. */
  challenge: 10_000,
  invitation: 24 * HOUR_MS,
  firstMove: HOUR_MS,
  move: 72 * HOUR_MS,
} as const;

const ABORTED: MatchResult = { winner: null, by: "abort" };

function ended(
  record: MatchRecord,
  { now }: Moment,
  result: MatchResult,
  seat?: Seat,
): Answer<Decision> {
  return ok({
    happening: {
      type: "ended",
      ...(seat !== undefined && { seat }),
      result,
      ...reading(record, now),
    },
  });
}

/** Nobody loses a match that they never saw begin, as when an old invitation is accepted. */
function forfeit(
  record: MatchRecord,
  company: Company,
  loser: Seat,
  by: "time" | "absence",
): MatchResult {
  const lastSeen = company.lastSeen(record, loser) ?? Number.NEGATIVE_INFINITY;
  const knewOfIt = hasMoved(record.match, loser) || lastSeen >= record.since;
  return knewOfIt ? { winner: otherSeat(loser), by } : ABORTED;
}

/** The answer to a command that would end a match which is over: a repeat's is its first. */
function ifOver(
  record: MatchRecord,
  moment: Moment,
  seat: Seat,
  ways: readonly MatchResult["by"][],
): Answer<Decision> | undefined {
  if (!isOver(record, moment)) return undefined;
  const end = record.events.findLast((event) => event.type === "ended");
  return end?.seat === seat && ways.includes(end.result.by)
    ? ok({ done: end.version })
    : MATCH_OVER;
}

/** Before the match has begun, resigning calls it off. */
export function resign(record: MatchRecord, moment: Moment, seat: Seat): Answer<Decision> {
  const result: MatchResult =
    record.match.status === "waiting" ? ABORTED : { winner: otherSeat(seat), by: "resignation" };
  return (
    ifOver(record, moment, seat, ["resignation", "abort"]) ?? ended(record, moment, result, seat)
  );
}

export function abort(record: MatchRecord, moment: Moment, seat: Seat): Answer<Decision> {
  if (isAssigned(record.match))
    return fail("not-allowed", "Only the teacher can call off a pair's match.");
  const tooLate =
    hasMoved(record.match, seat) && fail("not-allowed", "You have moved, so you can only resign.");
  return (
    ifOver(record, moment, seat, ["abort"]) ?? (tooLate || ended(record, moment, ABORTED, seat))
  );
}

/** Ends a match for nobody, as when its class moves on. */
export function callOff(record: MatchRecord, moment: Moment): Answer<Decision> {
  return record.match.status === "over"
    ? ok({ done: record.match.version })
    : ended(record, moment, ABORTED);
}

export function claim(
  record: MatchRecord,
  moment: Moment,
  seat: Seat,
  company: Company,
): Answer<Decision> {
  const over = ifOver(record, moment, seat, ["absence", "abort"]);
  if (over !== undefined) return over;
  if (record.match.class)
    return fail("not-allowed", "In a class, wait for your partner or tell your teacher.");
  const rival = otherSeat(seat);
  if (record.match.turn !== rival)
    return fail("not-allowed", "A win can be claimed only on your opponent's turn.");
  const away = company.awayFor(record, rival);
  if (away === null) return fail("not-allowed", "Your opponent is here.");
  const wait = CLAIM_AFTER_MS - Math.min(away, moment.now - record.since);
  if (wait > 0)
    return fail("not-allowed", `Your opponent has ${Math.ceil(wait / 1000)} s more to come back.`);
  return ended(record, moment, forfeit(record, company, rival, "absence"), seat);
}

export function isOpenChallenge({ match }: MatchRecord): boolean {
  return match.challenge === true && match.status === "waiting" && match.seats[1] === null;
}

/** The earliest time at which the match could end by itself. It is stored, and swept for. */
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

/** What the passing of time has done to a match, if anything. */
export function lapse(record: MatchRecord, moment: Moment, company: Company): Answer<Decision> {
  const { match } = record;
  const nothing = ok({ done: match.version });
  if (moment.now < (deadlineOf(record) ?? Number.POSITIVE_INFINITY)) return nothing;
  if (isOpenChallenge(record))
    return (company.awayFor(record, 0) ?? 0) >= PATIENCE_MS.challenge
      ? ended(record, moment, ABORTED)
      : nothing;
  if (match.turn === null || match.class) return ended(record, moment, ABORTED);
  const winner = otherSeat(match.turn);
  if (runningSeat(match) !== null) {
    // Only a player's own node knows their lag, so the others allow the most that it could be.
    const isFar = company.isOnAnotherNode(record, match.turn);
    return flagHasFallen(
      record,
      isFar ? { ...moment, lagOf: () => Number.POSITIVE_INFINITY } : moment,
    )
      ? ended(record, moment, forfeit(record, company, match.turn, "time"))
      : nothing;
  }
  return ended(record, moment, hasMoved(match, match.turn) ? { winner, by: "absence" } : ABORTED);
}
