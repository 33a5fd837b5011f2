export interface Cycle {
  readonly period: number;
  readonly preperiod: number;
}

/** For each shift, how many of the last values equal those that far before them: the Z-algorithm. */
function matchesFromEnd(values: Uint16Array): Int32Array {
  const last = values.length - 1;
  const matches = new Int32Array(values.length);
  for (let shift = 1, left = 0, right = 0; shift <= last; shift++) {
    let length = shift < right ? Math.min(right - shift, matches[shift - left] ?? 0) : 0;
    while (shift + length <= last && values[last - length] === values[last - shift - length]) {
      length++;
    }
    matches[shift] = length;
    if (shift + length > right) [left, right] = [shift, shift + length];
  }
  return matches;
}

/**
 * Guy and Smith (1956): in an octal game that takes at most t, if G(n + p) = G(n) for
 * e ≤ n < 2e + p + t, with e ≥ 1, then it holds for all n ≥ e. Gives the least such p and e.
 */
export function provedCycle(values: Uint16Array, mostTaken: number): Cycle | undefined {
  const matches = matchesFromEnd(values);
  for (let period = 1; 2 * period < values.length; period++) {
    const preperiod = values.length - period - (matches[period] ?? 0);
    if (2 * Math.max(preperiod, 1) + 2 * period + mostTaken <= values.length) {
      return { period, preperiod };
    }
  }
  return undefined;
}
