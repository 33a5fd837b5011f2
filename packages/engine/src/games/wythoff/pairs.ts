/** Newton's method, from above. */
function squareRoot(number: bigint): bigint {
  if (number < 2n) return number;
  let root = 1n << BigInt(2 * number.toString(16).length);
  for (;;) {
    const next = (root + number / root) / 2n;
    if (next >= root) return root;
    root = next;
  }
}

/** ⌊kφ⌋ in whole numbers, since kφ = (k + √(5k²)) / 2. */
function timesPhi(k: bigint): bigint {
  return (k + squareRoot(5n * k * k)) / 2n;
}

/** Wythoff (1907): the one lost pair whose heaps differ by k is ⌊kφ⌋ and ⌊kφ⌋ + k. */
export function pairWithGap(gap: bigint): [bigint, bigint] {
  const smaller = timesPhi(gap);
  return [smaller, smaller + gap];
}

/** Every number is in exactly one lost pair: this is the other number in it. */
export function partnerOf(size: bigint): bigint {
  const overPhi = timesPhi(size) - size;
  return timesPhi(overPhi + 1n) === size ? size + overPhi + 1n : overPhi;
}
