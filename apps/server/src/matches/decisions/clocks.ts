import { type BySeat, type Match, runningSeat } from "@lastmove/protocol";
import type { MatchRecord } from "../record";
import type { Moment } from "./decision";

/** The lag that the player to move would be refunded now: measured, allowed, and no more than was spent. */
export function refundAt({ match, since, allowance }: MatchRecord, { now, lagOf }: Moment): number {
  const seat = runningSeat(match);
  return seat === null ? 0 : Math.max(0, Math.min(lagOf(seat), allowance[seat], now - since));
}

/** What the clocks read, with `credit` for the one that is running. Nothing, in an untimed match. */
export function reading(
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

export function flagHasFallen(record: MatchRecord, moment: Moment): boolean {
  const seat = runningSeat(record.match);
  return seat !== null && reading(record, moment.now, refundAt(record, moment)).left?.[seat] === 0;
}

/** A fallen flag ends the match at once, though its event comes with the next sweep. */
export function isOver(record: MatchRecord, moment: Moment): boolean {
  return record.match.status === "over" || flagHasFallen(record, moment);
}

/** The match as it is sent, with its clocks as they read now. */
export function snapshotOf(record: MatchRecord, now: number): Match {
  const { match } = record;
  return match.clock === undefined
    ? match
    : { ...match, clock: { ...match.clock, ...reading(record, now) } };
}
