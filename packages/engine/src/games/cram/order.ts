/**
 * One move is enough to refute a question, so the search's cost rests on which it tries first. The
 * weights here are those that made it look at the fewest moves on boards of 25 to 30 cells. They
 * decide only the order, never an answer.
 */
import { countBits, innerColumns, type Stride, shiftedHigh, shiftedLow } from "./bits";
import type { Shape } from "./shape";
import type { Finding } from "./table";

/** Two for a domino, one for three cells in line, and two more if the middle one is a corridor. */
function weightOf(cells: number, above: number, below: number, stride: Stride): number {
  const right = cells & (cells >> 1) & innerColumns(stride);
  const left = right << 1;
  const up = cells & above;
  const down = cells & below;
  const corridors = (left & right & ~(up | down)) | (up & down & ~(left | right));
  return (
    2 * (countBits(right) + countBits(down) + countBits(corridors)) +
    countBits(left & right) +
    countBits(up & down)
  );
}

/** Lower goes first: a small or ragged shape, and one that has few values left to have. */
export function rankOf({ low, high, stride }: Shape, ruledOut: Finding): number {
  const aboveLow = (low << (stride - 1)) << 1;
  const aboveHigh = ((high << (stride - 1)) << 1) | (low >>> (32 - stride));
  return (
    weightOf(low, aboveLow, shiftedLow(low, high, stride), stride) +
    weightOf(high, aboveHigh, shiftedHigh(high, stride), stride) -
    4 * countBits(ruledOut)
  );
}

/** Keeps a list in order of rank. It is too short for `sort` to repay its calls. */
export function insertByRank<Item extends { readonly rank: number }>(
  list: Item[],
  item: Item,
): void {
  let at = list.length;
  list.push(item);
  for (; at > 0; at--) {
    const before = list[at - 1];
    if (before === undefined || before.rank <= item.rank) break;
    list[at] = before;
  }
  list[at] = item;
}
