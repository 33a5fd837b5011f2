/** A Map holds at most 2^24 entries, so the cells beyond the first 24 choose among several. */
const LOW_BITS = 24;
const POSITIONS_BETWEEN_CHECKS = 1 << 16;

/** The low and the high word of each place for a domino, one after the other. */
function dominoesOn(rows: number, columns: number): Int32Array {
  const words: number[] = [];
  const add = (first: number, second: number): void => {
    const cells = 2 ** first + 2 ** second;
    words.push(cells % 2 ** LOW_BITS, Math.floor(cells / 2 ** LOW_BITS));
  };
  for (let cell = 0; cell < rows * columns; cell++) {
    if ((cell + 1) % columns > 0) add(cell, cell + 1);
    if (cell + columns < rows * columns) add(cell, cell + columns);
  }
  return Int32Array.from(words);
}

/**
 * The Grundy value of an empty board by the definition: the mex over every move, remembered by the
 * bitboard of covered cells. No splitting and no symmetry. `check` may throw to end the search.
 */
export function plainGrundy(rows: number, columns: number, check: () => void): number {
  const dominoes = dominoesOn(rows, columns);
  const memos: Map<number, number>[] = new Array(2 ** Math.max(0, rows * columns - LOW_BITS));
  let positions = 0;

  function grundy(low: number, high: number): number {
    memos[high] ??= new Map();
    const memo = memos[high];
    const known = memo.get(low);
    if (known !== undefined) return known;
    if (++positions % POSITIONS_BETWEEN_CHECKS === 0) check();

    let reached = 0;
    for (let at = 0; at < dominoes.length; at += 2) {
      const dominoLow = dominoes[at] ?? 0;
      const dominoHigh = dominoes[at + 1] ?? 0;
      if (((low & dominoLow) | (high & dominoHigh)) === 0)
        reached |= 1 << grundy(low | dominoLow, high | dominoHigh);
    }
    const mex = 31 - Math.clz32(~reached & (reached + 1));
    memo.set(low, mex);
    return mex;
  }

  return grundy(0, 0);
}
