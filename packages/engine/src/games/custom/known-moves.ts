import type { Pieces } from "../../language/clause";
import { whole } from "../../language/numbers";
import { type Amounts, includes, upTo } from "../../notation/lists";
import { amountsList, type MoveList, mapped } from "../../rules/moves";

/** The moves of a heap of any size, without running the rule. */
export interface KnownMoves {
  resultsOf(size: bigint): MoveList<Pieces>;
  allows(size: bigint, pieces: readonly bigint[]): boolean;
}

export function subtractionMoves(take: Amounts): KnownMoves {
  return {
    resultsOf: (size) => mapped(amountsList(upTo(take, size)), (amount) => [whole(size - amount)]),
    allows: (size, [left = 0n, ...others]) => others.length === 0 && includes(take, size - left),
  };
}
