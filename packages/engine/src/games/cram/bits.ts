/**
 * A bitboard is 64 bits held as two 32-bit words, `low` and `high`, because JavaScript's bit operators
 * work on 32. Cell (row, column) is bit `row * stride + column`. The stride is 8, 16 or 32, which
 * frames 8x8, 4x16 or 2x32 cells and never lets a row straddle the words.
 */
export type Stride = 8 | 16 | 32;

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The low word of a bitboard shifted down by 0 to 63 bits. */
export function shiftedLow(low: number, high: number, by: number): number {
  return by < 32 ? (low >>> by) | ((high << (31 - by)) << 1) : (high >>> (by - 32)) | 0;
}

export function shiftedHigh(high: number, by: number): number {
  return by < 32 ? (high >>> by) | 0 : 0;
}

/** Every bit but those of the last column, which has no right-hand neighbour. */
export function innerColumns(stride: Stride): number {
  return stride === 8 ? 0x7f7f7f7f : stride === 16 ? 0x7fff7fff : 0x7fffffff;
}

/** The rows of a word laid over one another. */
export function overlaidRows(word: number, stride: Stride): number {
  if (stride === 32) return word;
  const halves = (word | (word >>> 16)) & 0xffff;
  return stride === 16 ? halves : (halves | (halves >>> 8)) & 0xff;
}

export function reversedRows(word: number, stride: Stride): number {
  if (stride === 32) return word;
  const halves = (word >>> 16) | (word << 16);
  return stride === 16 ? halves : ((halves >>> 8) & 0x00ff00ff) | ((halves & 0x00ff00ff) << 8);
}

/** Each row of a word from right to left. The rows are `width` cells long, from column 0. */
export function reversedColumns(word: number, stride: Stride, width: number): number {
  const pairs = ((word >> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  const nibbles = ((pairs >> 2) & 0x33333333) | ((pairs & 0x33333333) << 2);
  let rows = ((nibbles >> 4) & 0x0f0f0f0f) | ((nibbles & 0x0f0f0f0f) << 4);
  if (stride > 8) rows = ((rows >> 8) & 0x00ff00ff) | ((rows & 0x00ff00ff) << 8);
  if (stride > 16) rows = (rows >>> 16) | (rows << 16);
  return (rows >>> (stride - width)) | 0;
}

/** Transposes the two 4x4 blocks of a word of stride 8, by swapping cells and then 2x2 blocks. */
export function transposedBlocks(word: number): number {
  const cells = (word ^ (word >>> 7)) & 0x00aa00aa;
  const swapped = word ^ cells ^ (cells << 7);
  const blocks = (swapped ^ (swapped >>> 14)) & 0x0000cccc;
  return swapped ^ blocks ^ (blocks << 14);
}
