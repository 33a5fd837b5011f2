/**
 * A shape is a connected region of free cells, stripped of its place and orientation so that equal
 * regions meet in the table. It is pushed into the top left corner of the narrowest frame that holds
 * it, with its long side across. Of its four flips (eight if it is square) the smallest bitboard
 * stands for all. One of the flips is the half-turn, which shows for free whether a mirror settles it.
 */
import {
  countBits,
  innerColumns,
  lowestBit,
  overlaidRows,
  reversedBits,
  reversedRows,
  type Stride,
  shiftedHigh,
  shiftedLow,
  transposedBlocks,
} from "./bits";

export interface Shape {
  readonly low: number;
  readonly high: number;
  readonly stride: Stride;
  /** How many dominoes can be placed in it. */
  readonly moves: number;
  /** Whether it is lost because the second player can mirror. */
  readonly mirrored: boolean;
}

type Draft = { -readonly [Key in keyof Shape]: Shape[Key] };

function offer(shape: Draft, low: number, high: number): void {
  if (high < shape.high || (high === shape.high && low < shape.low)) {
    shape.low = low;
    shape.high = high;
  }
}

/** Offers a bitboard and its half-turn, and says whether they are the same. */
function offerTurns(shape: Draft, low: number, high: number, slack: number): boolean {
  const reversedHigh = reversedBits(low);
  const turnedLow = shiftedLow(reversedBits(high), reversedHigh, slack);
  const turnedHigh = shiftedHigh(reversedHigh, slack);
  offer(shape, low, high);
  offer(shape, turnedLow, turnedHigh);
  return low === turnedLow && high === turnedHigh;
}

function offerFlips(
  shape: Draft,
  low: number,
  high: number,
  height: number,
  width: number,
): boolean {
  const { stride } = shape;
  const below = 64 - height * stride;
  const slack = below + stride - width;
  const upturnedHigh = reversedRows(low, stride);
  const upturnedLow = shiftedLow(reversedRows(high, stride), upturnedHigh, below);
  offerTurns(shape, upturnedLow, shiftedHigh(upturnedHigh, below), slack);
  return offerTurns(shape, low, high, slack);
}

function countMoves(low: number, high: number, stride: Stride): number {
  const inner = innerColumns(stride);
  return (
    countBits(low & (low >>> 1) & inner) +
    countBits(high & (high >>> 1) & inner) +
    countBits(low & shiftedLow(low, high, stride)) +
    countBits(high & shiftedHigh(high, stride))
  );
}

/** The same rows at half the stride, where they all fit the low word. */
function narrowed(low: number, high: number, stride: 16 | 32): Shape {
  if (stride === 32) return shapeOf(low | (high << 16), 0, 16);
  const paired = (word: number): number => (word | (word >>> 8)) & 0xffff;
  return shapeOf(paired(low) | (paired(high) << 16), 0, 8);
}

/** The shape of a connected region, anywhere in its frame. */
export function shapeOf(regionLow: number, regionHigh: number, stride: Stride): Shape {
  const columns = overlaidRows(regionLow | regionHigh, stride);
  const left = lowestBit(columns);
  const width = 32 - Math.clz32(columns) - left;
  const top = (regionLow !== 0 ? lowestBit(regionLow) : 32 + lowestBit(regionHigh)) & -stride;
  const last = regionHigh !== 0 ? 63 - Math.clz32(regionHigh) : 31 - Math.clz32(regionLow);
  const height = ((last - top) >> lowestBit(stride)) + 1;
  const low = shiftedLow(regionLow, regionHigh, top + left);
  const high = shiftedHigh(regionHigh, top + left);
  if (stride !== 8 && 2 * width <= stride) return narrowed(low, high, stride);

  const moves = countMoves(low, high, stride);
  const shape: Draft = { low: 0x7fffffff, high: 0x7fffffff, stride, moves, mirrored: false };
  let isOwnImage = height <= width && offerFlips(shape, low, high, height, width);
  if (height >= width) {
    const [upper, lower] = [transposedBlocks(low), transposedBlocks(high)];
    const corners = (upper ^ (lower << 4)) & 0xf0f0f0f0;
    isOwnImage = offerFlips(shape, upper ^ corners, lower ^ (corners >>> 4), width, height);
  }
  // With an odd side, the centre is a cell or the middle of a domino, and must not be free.
  const centre = (height >> 1) * stride + (width >> 1);
  shape.mirrored = isOwnImage && ((height | width) & shiftedLow(low, high, centre) & 1) === 0;
  return shape;
}

/** The shapes of the regions that a bitboard falls into. A lone cell has no move and is left out. */
export function shapesOf(freeLow: number, freeHigh: number, stride: Stride): Shape[] {
  const inner = innerColumns(stride);
  const sideways = (word: number): number => ((word >>> 1) & inner) | ((word & inner) << 1);
  const besideLow = (low: number, high: number): number =>
    sideways(low) | ((low << (stride - 1)) << 1) | shiftedLow(low, high, stride);
  const besideHigh = (low: number, high: number): number =>
    sideways(high) |
    ((high << (stride - 1)) << 1) |
    (low >>> (32 - stride)) |
    shiftedHigh(high, stride);

  const shapes: Shape[] = [];
  let restLow = freeLow & besideLow(freeLow, freeHigh);
  let restHigh = freeHigh & besideHigh(freeLow, freeHigh);
  while ((restLow | restHigh) !== 0) {
    let low = restLow & -restLow;
    let high = low === 0 ? restHigh & -restHigh : 0;
    for (;;) {
      const grownLow = low | (besideLow(low, high) & restLow);
      const grownHigh = high | (besideHigh(grownLow, high) & restHigh);
      if (grownLow === low && grownHigh === high) break;
      low = grownLow;
      high = grownHigh;
    }
    shapes.push(shapeOf(low, high, stride));
    restLow ^= low;
    restHigh ^= high;
  }
  return shapes;
}
