import { type Pair, smallerFirst } from "../../families/pairs";
import type { GoldenPairsReason } from "../../reasons/reasons";
import type { Solver } from "../../solving/analysis";
import { pairWithGap, partnerOf } from "./pairs";
import { fromBoth, type Taking, wythoff } from "./rules";
import { grundyOf } from "./values";

const PAIRS_SHOWN = 13;

/** Each of the three ways to move meets at most one lost pair. */
function winningMoves(pair: Pair): Taking[] {
  const [a, b] = pair.heaps;
  const [smaller, larger] = smallerFirst(pair);
  const excess = smaller - pairWithGap(larger - smaller)[0];
  const moves = excess > 0n ? [fromBoth(pair, excess)] : [];
  if (partnerOf(b) < a) moves.push([{ heap: 0, to: partnerOf(b) }]);
  if (partnerOf(a) < b) moves.push([{ heap: 1, to: partnerOf(a) }]);
  return moves;
}

function reason(pair: Pair, move: Taking | undefined): GoldenPairsReason {
  const [a, b] = pair.heaps;
  const left = (heap: number): bigint | undefined => move?.find((one) => one.heap === heap)?.to;
  return {
    kind: "golden-pairs",
    heaps: [`${a}`, `${b}`],
    pairs: Array.from({ length: PAIRS_SHOWN }, (_, gap) => {
      const [smaller, larger] = pairWithGap(BigInt(gap));
      return [Number(smaller), Number(larger)];
    }),
    ...(move && { target: [`${left(0) ?? a}`, `${left(1) ?? b}`] }),
  };
}

export const wythoffSolver: Solver<Pair, Taking> = {
  rules: wythoff,
  analyse(pair, budget) {
    budget.spend(10 * pair.heaps.join("").length);
    const moves = winningMoves(pair);
    return {
      outcome: moves.length > 0 ? "win" : "loss",
      grundy: moves.length > 0 ? undefined : 0n,
      winningMoves: () => moves,
      findGrundy: (share) => grundyOf(...smallerFirst(pair), share),
      reasons: () => [reason(pair, moves[0])],
    };
  },
};
