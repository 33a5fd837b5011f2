import { BATCH } from "./batch";

/**
 * Sorts the values below `span`, a power of 2, into rare (0) and common (1) by the parity of their
 * bits under a mask. The mask is the one that makes fewest of the given values rare.
 */
function commonValues(values: Uint16Array, span: number): Uint8Array {
  // The Walsh–Hadamard transform of the counts gives rare minus common for every mask at once.
  const excess = new Int32Array(span);
  for (const value of values) excess[value] = (excess[value] ?? 0) + 1;
  for (let bit = 1; bit < span; bit *= 2) {
    for (let low = 0; low < span; low++) {
      if (low & bit) continue;
      const [without, withBit] = [excess[low] ?? 0, excess[low | bit] ?? 0];
      excess[low] = without + withBit;
      excess[low | bit] = without - withBit;
    }
  }
  const mask = excess.indexOf(excess.reduce((least, next) => Math.min(least, next)));
  const common = new Uint8Array(span);
  for (let value = 1; value < span; value++) {
    const lowest = value & -value;
    common[value] = (common[value ^ lowest] ?? 0) ^ (mask & lowest ? 1 : 0);
  }
  return common;
}

const HEAPS_OF_EACH_VALUE = 64;
/** So many of each common value are tried for every heap. They find most rare values, and cost little in a batch. */
const BATCHED_OF_EACH_VALUE = 3;

/** Some small heaps of one value, and the value that the other piece must then have. */
export interface Pairing {
  readonly pieces: readonly number[];
  readonly other: number;
}

/** The heaps of a table so far, sorted for use as one piece of a split. */
export interface SortedHeaps {
  readonly common: Uint8Array;
  /** Sizes, each followed by its value: the rare ones, and a few others, that a batch can try. */
  readonly batched: Int32Array;
  /** The other rare ones, in order of size. */
  readonly rare: number[];
  /** For a rare value, the ways that two common ones give it. The caller may reorder them. */
  pairingsFor(value: number): Pairing[];
}

/** A batched piece is at least `BATCH`, so that the other is known, and less than `half`, so that it is the smaller. */
export function sortHeaps(values: Uint16Array, span: number, half: number): SortedHeaps {
  const common = commonValues(values, span);
  const byValue = Array.from(common, (): number[] => []);
  const counts = new Int32Array(span);
  const batched: number[] = [];
  const rare: number[] = [];
  for (let size = 1; size < values.length; size++) {
    const value = values[size] ?? 0;
    if (common[value] === 1) {
      counts[value] = (counts[value] ?? 0) + 1;
      const alike = byValue[value] ?? [];
      if (size < BATCH || size >= half || alike.length === HEAPS_OF_EACH_VALUE) continue;
      if (alike.push(size) <= BATCHED_OF_EACH_VALUE) batched.push(size, value);
    } else if (size >= BATCH && size < half) batched.push(size, value);
    else rare.push(size);
  }
  const commonestFirst = [...counts.keys()]
    .filter((value) => counts[value])
    .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const pairings: Pairing[][] = [];
  function pairingsFor(value: number): Pairing[] {
    pairings[value] ??= commonestFirst
      .map((other) => ({ other, pieces: byValue[value ^ other] ?? [] }))
      .filter(({ pieces }) => pieces.length > 0);
    return pairings[value];
  }
  return { common, batched: Int32Array.from(batched), rare, pairingsFor };
}
