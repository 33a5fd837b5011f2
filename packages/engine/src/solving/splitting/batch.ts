/**
 * Marks the values of splits for several heaps in one pass. The other piece of each is the same distance
 * before its heap, so they lie side by side in the table. That is three times as quick as a pass for each heap.
 */

export const VALUES_HELD = 2 ** 16;
export const BATCH = 8;

/** At `BATCH * value + k`: whether the kth heap has an option of that value. Code is compiled for a constant array. */
const marks = new Uint8Array(BATCH * VALUES_HELD);

export function clearMarks(span: number): void {
  marks.fill(0, 0, BATCH * span);
}

export function mark(value: number, k: number): void {
  marks[BATCH * value + k] = 1;
}

export function isMarked(value: number, k: number): boolean {
  return marks[BATCH * value + k] === 1;
}

/** Splits `rest` stones, and each of the next numbers up, at each piece. `pieces` holds a size and then its value. */
export function markSplits(values: Uint16Array, pieces: Int32Array, rest: number): void {
  for (let at = 0; at < pieces.length; at += 2) {
    const other = (rest - (pieces[at] ?? 0)) | 0;
    const value = pieces[at + 1] ?? 0;
    marks[(value ^ (values[other] ?? 0)) << 3] = 1;
    marks[((value ^ (values[other + 1] ?? 0)) << 3) | 1] = 1;
    marks[((value ^ (values[other + 2] ?? 0)) << 3) | 2] = 1;
    marks[((value ^ (values[other + 3] ?? 0)) << 3) | 3] = 1;
    marks[((value ^ (values[other + 4] ?? 0)) << 3) | 4] = 1;
    marks[((value ^ (values[other + 5] ?? 0)) << 3) | 5] = 1;
    marks[((value ^ (values[other + 6] ?? 0)) << 3) | 6] = 1;
    marks[((value ^ (values[other + 7] ?? 0)) << 3) | 7] = 1;
  }
}
