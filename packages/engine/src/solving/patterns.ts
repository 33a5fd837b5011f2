/** Patterns in a table of values. What is found here is only ever observed: proofs come from the solvers. */
import { matchesFromEnd } from "../base/repeats";

export type Regularity =
  | { readonly kind: "periodic"; readonly period: number; readonly preperiod: number }
  /** Each period adds `saltus`. */
  | {
      readonly kind: "arithmetic-periodic";
      readonly period: number;
      readonly preperiod: number;
      readonly saltus: number;
    }
  | { readonly kind: "leading-digit"; readonly base: number; readonly byDigit: readonly number[] }
  /** Indexed by twice the parity of the binary ones, plus the parity of the final zeros. */
  | { readonly kind: "bit-parity"; readonly byParity: readonly number[] }
  | { readonly kind: "none" };

export type Pattern = Regularity & {
  /** In `outcomes`, 0 stands for a loss, 1 for a win and `DRAWN` for a draw. */
  readonly of: "values" | "outcomes";
} & ({ readonly proved: true } | { readonly proved: false; readonly observedUpTo: number });

type Table = ArrayLike<number>;

export const DRAWN = -1;
const LARGEST_BASE = 64;
const FEWEST_REPEATS = 3;
const SHORTEST_TABLE = 8;

/** The smallest period that holds from at most `latestStart` to the end. */
function cycleIn(
  values: Table,
  latestStart: number,
): { period: number; preperiod: number } | undefined {
  const { length } = values;
  const matches = matchesFromEnd(values, Math.floor(length / FEWEST_REPEATS));
  for (let period = 1; period < matches.length; period++) {
    const count = matches[period] ?? 0;
    const preperiod = length - period - count;
    if (preperiod <= latestStart && period + count >= FEWEST_REPEATS * period)
      return { period, preperiod };
  }
  return undefined;
}

function periodic(values: Table, latestStart: number): Regularity | undefined {
  const cycle = cycleIn(values, latestStart);
  if (cycle !== undefined) return { kind: "periodic", ...cycle };
  const rises = Int32Array.from(
    { length: values.length - 1 },
    (_, at) => (values[at + 1] ?? 0) - (values[at] ?? 0),
  );
  const rising = cycleIn(rises, latestStart);
  const saltus =
    rising && (values[rising.preperiod + rising.period] ?? 0) - (values[rising.preperiod] ?? 0);
  return rising && saltus ? { kind: "arithmetic-periodic", ...rising, saltus } : undefined;
}

/** The value of each class, if from 1 on the class of a size decides its value. */
function valuesByClass(values: Table, classOf: (size: number) => number): number[] | undefined {
  const byClass: number[] = [];
  for (let size = 1; size < values.length; size++) {
    const value = values[size] ?? 0;
    const which = classOf(size);
    byClass[which] ??= value;
    if (byClass[which] !== value) return undefined;
  }
  return Array.from(byClass, (value = 0) => value);
}

function byLeadingDigit(values: Table): Regularity | undefined {
  // At least half the digits must be seen to lead twice, or a base would only restate the table.
  for (let base = 3; base <= LARGEST_BASE && base * (base - 1) < 2 * values.length; base++) {
    const leading = (size: number): number =>
      size < base ? size : leading(Math.floor(size / base));
    const byDigit = valuesByClass(values, leading);
    if (byDigit !== undefined) return { kind: "leading-digit", base, byDigit };
  }
  return undefined;
}

function byBitParity(values: Table): Regularity | undefined {
  const byParity = valuesByClass(values, (size) => {
    let ones = 0;
    for (let rest = size; rest > 0; rest &= rest - 1) ones++;
    return 2 * (ones % 2) + ((31 - Math.clz32(size & -size)) % 2);
  });
  return byParity && values.length > 2 * SHORTEST_TABLE
    ? { kind: "bit-parity", byParity }
    : undefined;
}

/** Patterns that account for the whole table come before a cycle that starts late. */
function regularityIn(values: Table): Regularity | undefined {
  if (values.length < SHORTEST_TABLE) return undefined;
  return (
    periodic(values, 1) ??
    byLeadingDigit(values) ??
    byBitParity(values) ??
    periodic(values, values.length / 3)
  );
}

export function observePattern(values: Table): Pattern {
  const observed = { proved: false, observedUpTo: values.length - 1 } as const;
  const inValues = regularityIn(values);
  if (inValues !== undefined) return { ...inValues, of: "values", ...observed };
  const inOutcomes = regularityIn(new Int32Array(values).map(Math.sign));
  return inOutcomes
    ? { ...inOutcomes, of: "outcomes", ...observed }
    : { kind: "none", of: "values", ...observed };
}

/** What the pattern says of a size beyond the table: its value, or for `outcomes` just a number of the right sign. */
export function extrapolated(pattern: Regularity, values: Table, size: bigint): bigint | undefined {
  const at = (table: Table, index: bigint | number): bigint => BigInt(table[Number(index)] ?? 0);
  if (size < values.length) return at(values, size);
  switch (pattern.kind) {
    case "none":
      return undefined;
    case "periodic":
    case "arithmetic-periodic": {
      const [beyond, period] = [size - BigInt(pattern.preperiod), BigInt(pattern.period)];
      const saltus = BigInt("saltus" in pattern ? pattern.saltus : 0);
      return at(values, BigInt(pattern.preperiod) + (beyond % period)) + saltus * (beyond / period);
    }
    case "leading-digit": {
      let digit = size;
      while (digit >= pattern.base) digit /= BigInt(pattern.base);
      return at(pattern.byDigit, digit);
    }
    case "bit-parity": {
      const binary = size.toString(2);
      const [ones, finalZeros] = [
        binary.replaceAll("0", "").length,
        binary.length - 1 - binary.lastIndexOf("1"),
      ];
      return at(pattern.byParity, 2 * (ones % 2) + (finalZeros % 2));
    }
  }
}
