/**
 * A shape is a connected region of free cells, stripped of its place and orientation so that equal
 * regions meet in the table. It is pushed into the top left corner of the narrowest frame that holds
 * it, with its long side across. Of its four flips (eight if it is square) the smallest bitboard
 * stands for all. One of the flips is the half-turn, which shows for free whether a mirror settles it.
 *
 * This runs for every move that the search looks at. So it works on plain integers, without
 * closures or pairs, and allocates little but its results.
 */
import {
  countBits,
  innerColumns,
  lowestBit,
  overlaidRows,
  reversedColumns,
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
  readonly cells: number;
  /** Whether it is lost because the second player can mirror. */
  readonly mirrored: boolean;
}

/** Any region of two or three cells lasts exactly one move, so this one stands for them all. */
const DOMINO: Shape = { low: 3, high: 0, stride: 8, cells: 2, mirrored: false };

/** How many dominoes can be placed in a shape. */
export function countMoves({ low, high, stride }: Shape): number {
  const inner = innerColumns(stride);
  return (
    countBits(low & (low >> 1) & inner) +
    countBits(high & (high >> 1) & inner) +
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

/** The least of the four flips of a region that lies in the corner of its frame. */
function leastFlip(
  low: number,
  high: number,
  stride: Stride,
  height: number,
  width: number,
  cells: number,
): Shape {
  const below = 64 - height * stride;
  let flipLow = low;
  let flipHigh = high;
  let leastLow = low;
  let leastHigh = high;
  let mirrored = false;
  // Top to bottom, left to right, top to bottom: the second of these arrives at the half-turn.
  for (let flip = 1; flip <= 3; flip++) {
    if (flip === 2) {
      flipLow = reversedColumns(flipLow, stride, width);
      flipHigh = reversedColumns(flipHigh, stride, width);
      // With an odd side, the centre is a cell or the middle of a domino, and must not be free.
      const centre = shiftedLow(low, high, (height >> 1) * stride + (width >> 1));
      mirrored = ((flipLow ^ low) | (flipHigh ^ high) | ((height | width) & centre & 1)) === 0;
    } else {
      const upturned = reversedRows(flipLow, stride);
      flipLow = shiftedLow(reversedRows(flipHigh, stride), upturned, below);
      flipHigh = shiftedHigh(upturned, below);
    }
    if (flipHigh < leastHigh || (flipHigh === leastHigh && flipLow < leastLow)) {
      leastLow = flipLow;
      leastHigh = flipHigh;
    }
  }
  return { low: leastLow, high: leastHigh, stride, cells, mirrored };
}

/** The shape of a connected region, anywhere in its frame. */
function shapeOf(regionLow: number, regionHigh: number, stride: Stride): Shape {
  const cells = countBits(regionLow) + countBits(regionHigh);
  if (cells <= 3) return DOMINO;
  const columns = overlaidRows(regionLow | regionHigh, stride);
  const left = lowestBit(columns);
  const width = 32 - Math.clz32(columns) - left;
  const top = (lowestBit(regionLow || regionHigh) + (regionLow === 0 ? 32 : 0)) & -stride;
  const last = (regionHigh === 0 ? 31 : 63) - Math.clz32(regionHigh || regionLow);
  const height = ((last - top) >> lowestBit(stride)) + 1;
  const low = shiftedLow(regionLow, regionHigh, top + left);
  const high = shiftedHigh(regionHigh, top + left);
  if (stride !== 8 && 2 * width <= stride) return narrowed(low, high, stride);

  const flat = height <= width ? leastFlip(low, high, stride, height, width, cells) : undefined;
  if (flat !== undefined && height < width) return flat;
  const upper = transposedBlocks(low);
  const lower = transposedBlocks(high);
  const corners = (upper ^ (lower << 4)) & ~0x0f0f0f0f;
  const turned = leastFlip(upper ^ corners, lower ^ (corners >>> 4), stride, width, height, cells);
  return flat !== undefined && (flat.high - turned.high || flat.low - turned.low) < 0
    ? flat
    : turned;
}

/** The shapes of the regions that a bitboard falls into. A lone cell has no move and is left out. */
export function shapesOf(freeLow: number, freeHigh: number, stride: Stride): Shape[] {
  // A shift counts modulo 32, so a row is shifted in two steps.
  const almost = stride - 1;
  const seam = 32 - stride;
  // The cells with a free cell to their right, and those with one below.
  const inner = innerColumns(stride);
  const acrossLow = freeLow & (freeLow >> 1) & inner;
  const acrossHigh = freeHigh & (freeHigh >> 1) & inner;
  const downLow = freeLow & (((freeLow >>> 1) >> almost) | (freeHigh << seam));
  const downHigh = freeHigh & ((freeHigh >>> 1) >> almost);
  let restLow = acrossLow | (acrossLow << 1) | downLow | ((downLow << almost) << 1);
  let restHigh =
    acrossHigh | (acrossHigh << 1) | downHigh | ((downHigh << almost) << 1) | (downLow >>> seam);

  // An empty array that is pushed to reserves room for many, and mostly there is one.
  let shapes: Shape[] | undefined;
  while ((restLow | restHigh) !== 0) {
    let low = restLow & (~restLow + 1);
    let high = restHigh & (~restHigh + 1) & (low === 0 ? -1 : 0);
    let grown: number;
    do {
      const oldLow = low;
      const oldHigh = high;
      // Adding a cell to its row of links carries it along them, all the way to the right.
      low |= ((low & acrossLow) + acrossLow) ^ acrossLow;
      low |= ((low >> 1) & acrossLow) | (((low & downLow) << almost) << 1);
      high |= ((low & downLow) >>> seam) | (((high & downHigh) << almost) << 1);
      high |= ((high & acrossHigh) + acrossHigh) ^ acrossHigh;
      high |= ((high >> 1) & acrossHigh) | (((high >>> 1) >> almost) & downHigh);
      low |= (((low >>> 1) >> almost) | (high << seam)) & downLow;
      grown = (low ^ oldLow) | (high ^ oldHigh);
    } while (grown !== 0 && ((low ^ restLow) | (high ^ restHigh)) !== 0);
    const shape = shapeOf(low, high, stride);
    if (shapes === undefined) shapes = [shape];
    else shapes.push(shape);
    restLow ^= low;
    restHigh ^= high;
  }
  return shapes ?? [];
}
