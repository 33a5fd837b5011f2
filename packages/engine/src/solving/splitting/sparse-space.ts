/**
 * Sorts the values below `span`, a power of 2, into rare (0) and common (1) by the parity of their
 * bits under a mask. The mask is the one that makes fewest of the given values rare.
 */
export function commonValues(values: Uint16Array, span: number): Uint8Array {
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
