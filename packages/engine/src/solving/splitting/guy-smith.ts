import { matchesFromEnd } from "../../base/repeats";

export interface Cycle {
  readonly period: number;
  readonly preperiod: number;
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
