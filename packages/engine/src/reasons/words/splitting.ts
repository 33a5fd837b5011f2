import { figure } from "../../base/words";
import type { SplittingReason } from "../reasons";
import { sampled } from "./lists";

export function splittingWords({ heaps, omitted, cycle, pieces }: SplittingReason): string {
  const values = sampled(
    heaps.map(({ size, value }) => `${size} has value ${value}`),
    omitted,
  );
  const from = cycle?.preperiod ? ` from ${figure(cycle.preperiod)} on` : "";
  const [one, other] = pieces ?? [];
  const isLone = heaps.length <= 1;
  return [
    "Give each heap a value: the least number that none of its moves leads to. Two pieces count as the nim-sum of their values, so equal values cancel.",
    cycle && `The values are proved to repeat every ${figure(cycle.period)}${from}.`,
    heaps.length === 0
      ? "Only value 0 loses."
      : `Working up from 0, ${values}${isLone ? ", and only value 0 loses" : ""}.`,
    isLone &&
      one &&
      other &&
      `Pieces of ${one.size} and ${other.size} both have value ${one.value}, so together they are worth 0.`,
  ]
    .filter(Boolean)
    .join(" ");
}
