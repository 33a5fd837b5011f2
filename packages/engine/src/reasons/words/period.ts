import { includes, inWords, readRanges } from "../../notation/lists";
import { unwrap } from "../../result";
import type { PeriodReason } from "../reasons";
import { sampled } from "./lists";

const MOST_LANDMARKS = 6;

export function periodWords(reason: PeriodReason): string {
  const { heaps, losing, goal } = reason;
  const [heap] = heaps;
  if (heap === undefined || heaps.length > 1 || losing === undefined) return valuesWords(reason);

  const sentences = goal === undefined ? [] : [goalWords(goal, heap.size)];
  const noun = goal === undefined ? "heap" : "distance";
  if (BigInt(heap.size) < reason.preperiod) {
    const fate =
      heap.value === `${reason.losingValue}`
        ? "every move leads to a winning"
        : "some move leads to a losing";
    sentences.push(
      `Work up from 0, marking each ${noun} as winning or losing. From ${heap.size} ${fate} one. From ${reason.preperiod} on, the marks repeat every ${reason.period}.`,
    );
    return sentences.join(" ");
  }

  const safe = safeWords(losing, reason.period);
  const isLost = includes(unwrap(readRanges(losing)), BigInt(heap.remainder));
  sentences.push(
    reason.rounds
      ? `The trick is to leave ${safe}: whatever the other player does, you can make the two moves total ${reason.period}.`
      : `Working up from 0, the winning and losing ${noun}s repeat every ${reason.period}${reason.preperiod > 0 ? ` from ${reason.preperiod} on` : ""}. The trick is to leave ${safe}.`,
    isLost
      ? `${heap.size} is such a number already, so it is your opponent who can keep to them.`
      : `${heap.size} is ${remainderWords(heap.remainder, reason.period)}.`,
  );
  if (goal !== undefined && !isLost && /^\d+$/.test(losing)) {
    sentences.push(
      landmarkWords(BigInt(goal.total), BigInt(heap.size), BigInt(losing), BigInt(reason.period)),
    );
  }
  return sentences.join(" ");
}

function valuesWords({ heaps, omitted, period, preperiod, goal }: PeriodReason): string {
  const from = preperiod > 0 ? ` from ${preperiod} on` : "";
  const values = sampled(
    heaps.map(({ size, value }) => `${size} has value ${value}`),
    omitted,
  );
  const noun = goal === undefined ? "heap" : `distance to ${goal.total}`;
  return `Give each ${noun} a value: the least number that is not the value of one it can move to. The values repeat every ${period}${from}, so ${values}.`;
}

function goalWords(goal: NonNullable<PeriodReason["goal"]>, distance: string): string {
  return goal.isFinish
    ? `Count the distance to ${goal.total}, which is ${distance}.`
    : `Whoever lands on ${goal.total} forces the other player over the line, so count the distance to ${goal.total}, which is ${distance}.`;
}

function remainderWords(remainder: string, period: number | string): string {
  return remainder === "0"
    ? `a multiple of ${period}`
    : `${remainder} more than a multiple of ${period}`;
}

function safeWords(losing: string, period: number | string): string {
  return /^\d+$/.test(losing)
    ? remainderWords(losing, period)
    : `a remainder of ${inWords(unwrap(readRanges(losing)))} on division by ${period}`;
}

function landmarkWords(goal: bigint, distance: bigint, remainder: bigint, period: bigint): string {
  const last = goal - remainder;
  const first = last - ((distance - remainder) / period) * period;
  const count = (last - first) / period + 1n;
  const landmarks =
    count <= MOST_LANDMARKS
      ? Array.from({ length: Number(count) }, (_, nth) => first + BigInt(nth) * period)
      : [first, first + period, first + 2n * period, "…", last];
  return `So land on ${landmarks.join(", ")}.`;
}
