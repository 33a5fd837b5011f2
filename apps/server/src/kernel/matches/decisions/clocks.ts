import { ok } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import { type BySeat, type Match, runningSeat } from "@lastmove/protocol";
import type { MatchRecord } from "../record/record";
import type { Decision, DecisionContext } from "./decision";

/** The lag that the player to move would be refunded now: measured, allowed, and no more than was spent. */
export function refundAt(
  { match, since, lagCredit }: MatchRecord,
  { now, lagOf }: DecisionContext,
): number {
  const seat = runningSeat(match);
  return seat === null ? 0 : Math.max(0, Math.min(lagOf(seat), lagCredit[seat], now - since));
}

/** What the clocks read, with `credit` for the one that is running. Nothing, in an untimed match. */
export function clocksAt(
  { match, since }: MatchRecord,
  now: number,
  credit = 0,
): { left?: BySeat<number> } {
  if (match.clock === undefined) return {};
  const left: [number, number] = [...match.clock.left];
  const seat = runningSeat(match);
  if (seat !== null) left[seat] = Math.max(0, left[seat] - Math.max(0, now - since) + credit);
  return { left };
}

export function flagHasFallen(record: MatchRecord, context: DecisionContext): boolean {
  const seat = runningSeat(record.match);
  return (
    seat !== null && clocksAt(record, context.now, refundAt(record, context)).left?.[seat] === 0
  );
}

/** A fallen flag ends the match at once, though its event comes with the next sweep. */
export function isOver(record: MatchRecord, context: DecisionContext): boolean {
  return record.match.status === "over" || flagHasFallen(record, context);
}

/** The match as it is sent, with its clocks as they read now. */
export function snapshotOf(record: MatchRecord, now: number): Match {
  const { match } = record;
  return match.clock === undefined
    ? match
    : { ...match, clock: { ...match.clock, ...clocksAt(record, now) } };
}

/** Stops both clocks, or starts them again. A flag that has fallen stays fallen. */
export function setClocks(
  record: MatchRecord,
  context: DecisionContext,
  stopped: boolean,
): Answer<Decision> {
  const { clock, version } = record.match;
  return clock === undefined || (clock.stopped ?? false) === stopped || isOver(record, context)
    ? ok({ done: version })
    : ok({ body: { type: "clocks-set", stopped, ...clocksAt(record, context.now) } });
}
