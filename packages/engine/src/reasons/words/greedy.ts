import type { GreedyReason } from "../reasons";

export function greedyWords({ order, omitted, finalSums: [mine, theirs] }: GreedyReason): string {
  const yours = order.filter((_, turn) => turn % 2 === 0).join(", ");
  return `Always take the largest card: taking a smaller one only lets your opponent have it. You get ${yours}${omitted > 0 ? " and so on" : ""}, and best play ends ${mine} to ${theirs}.`;
}
