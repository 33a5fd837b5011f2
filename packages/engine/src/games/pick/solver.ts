import { sum } from "../../arithmetic";
import { oneOf, type Random } from "../../random";
import { sample } from "../../reasons/reasons";
import { outcomeOfMargin } from "../../rules/state";
import type { Solver } from "../../solving/analysis";
import { type Pick, pick } from "./rules";

const MOST_CARDS_SHOWN = 20;

/**
 * The tempting and unsound strategy: pair the smallest card with the largest, and so on inwards, and
 * answer each card with its partner. The card whose partner has just gone is the one that spoils
 * the symmetry of the rest.
 */
function pairing({ cards }: Pick, random: Random): bigint {
  const isPaired = (rest: readonly bigint[]): boolean =>
    rest.every(
      (card, at) => card + (rest.at(-1 - at) ?? 0n) === (rest[0] ?? 0n) + (rest.at(-1) ?? 0n),
    );
  const widows = cards.filter((_, at) => isPaired(cards.toSpliced(at, 1)));
  return oneOf(random, widows.length > 0 ? widows : cards);
}

/**
 * Taking the largest card is best for both: by induction, swapping any other choice for it never
 * lowers the alternating sum of the cards in falling order, which is what the mover gains.
 */
export const pickSolver: Solver<Pick, bigint> = {
  rules: pick,
  analyse({ cards, sums: [mine, theirs] }) {
    const order = cards.toReversed();
    const shareOf = (turn: number): bigint => sum(order.filter((_, at) => at % 2 === turn));
    const finalSums = [mine + shareOf(0), theirs + shareOf(1)] as const;
    const margin = finalSums[0] - finalSums[1];
    return {
      outcome: outcomeOfMargin(margin),
      margin,
      bestMove: order[0],
      *winningMoves() {
        // Taking the next card down changes the margin only when that card was the opponent's.
        let after = margin;
        for (const [at, card] of order.entries()) {
          const previous = order[at - 1];
          if (previous !== undefined && at % 2 === 1) after -= 2n * (previous - card);
          if (after > 0n && card !== previous) yield card;
        }
      },
      reasons() {
        const { shown, omitted } = sample(order, MOST_CARDS_SHOWN);
        return [
          {
            kind: "greedy",
            order: shown.map(String),
            omitted,
            sums: [`${mine}`, `${theirs}`],
            finalSums: [`${finalSums[0]}`, `${finalSums[1]}`],
          },
        ];
      },
    };
  },
  strategies: { pairing },
};
