/**
 * The language's whole numbers. One that a float holds exactly is always a `number`, and any other a
 * `bigint`, so that equal values are `===` and the usual case allocates nothing.
 */
import { ascending } from "../base/arithmetic";
import { figure } from "../base/words";
import { MOST_DIGITS } from "../notation/numbers";
import { type Place, RuleFault } from "./fault";

export type Whole = number | bigint;

/** Counts a run's steps, and stops it at its limit. */
export interface Meter {
  charge(steps: number): void;
  /** No more moves are wanted, so no loop need go on. */
  readonly isDone?: boolean;
}

export const SAFE = Number.MAX_SAFE_INTEGER;
const TOO_LARGE = 10n ** BigInt(MOST_DIGITS);
const TOO_NEGATIVE = -TOO_LARGE;
/** Miller–Rabin with the first 13 primes is exact below 3.3 × 10^24. */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const LARGEST_TESTED = 3n * 10n ** 24n;
const LARGEST_TRIED = 1_000_000;

function tooLarge(place: Place): RuleFault {
  return new RuleFault(
    `This makes a number of over ${figure(MOST_DIGITS)} digits.`,
    place,
    "too-large",
  );
}

export function whole(value: bigint): Whole {
  return value <= SAFE && value >= -SAFE ? Number(value) : value;
}

export function bounded(value: bigint, place: Place): Whole {
  if (value >= TOO_LARGE || value <= TOO_NEGATIVE) throw tooLarge(place);
  return whole(value);
}

export function bitLength(value: Whole): number {
  return typeof value === "number" && value >= 0 && value < 2 ** 32
    ? 32 - Math.clz32(value)
    : value.toString(2).length;
}

export function plus(a: Whole, b: Whole): Whole {
  return typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= SAFE
    ? a + b
    : whole(BigInt(a) + BigInt(b));
}

export function negated(value: Whole): Whole {
  return -value || 0;
}

export function exclusiveOr(a: Whole, b: Whole): Whole {
  return typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b
    ? a ^ b
    : whole(BigInt(a) ^ BigInt(b));
}

/** The largest k with base^k ≤ value. */
export function logarithm(value: Whole, base: Whole, meter: Meter, place: Place): Whole {
  if (value < 1 || base < 2)
    throw new RuleFault("ilog needs a number from 1 and a base from 2.", place);
  const big = BigInt(base);
  let count = 0;
  for (let reached = big; reached <= value; reached *= big) count++;
  meter.charge(count * (typeof value === "number" ? 4 : 16));
  return count;
}

export function floorDivide(a: bigint, b: bigint): bigint {
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

export function power(base: Whole, exponent: Whole, place: Place): Whole {
  if (exponent < 0) throw new RuleFault("A negative power is not a whole number.", place);
  if (base === 2 && exponent < 31) return 1 << Number(exponent);
  if (typeof base === "number" && exponent < 53) {
    let product = 1;
    for (let times = 0; times < exponent; times++) product *= base;
    if (Math.abs(product) <= SAFE) return product + 0;
  }
  const [big, times] = [BigInt(base), BigInt(exponent)];
  if (big >= -1n && big <= 1n)
    return times === 0n ? 1 : Number(times % 2n === 0n ? big * big : big);
  if (BigInt(bitLength(big < 0n ? -big : big) - 1) * times > 4 * MOST_DIGITS) throw tooLarge(place);
  return bounded(big ** times, place);
}

export function squareRoot(value: Whole, meter: Meter): Whole {
  if (typeof value === "number" && value < 2 ** 52) return Math.floor(Math.sqrt(value));
  const square = BigInt(value);
  // Newton's method, from above.
  for (let root = 1n << BigInt((bitLength(square) >> 1) + 1); ; ) {
    meter.charge(200);
    const next = (root + square / root) >> 1n;
    if (next >= root) return whole(root);
    root = next;
  }
}

export function gcd(a: Whole, b: Whole, meter: Meter): Whole {
  let [larger, smaller] = [BigInt(a), BigInt(b)];
  while (smaller !== 0n) {
    meter.charge(10);
    [larger, smaller] = [smaller, larger % smaller];
  }
  return whole(larger < 0n ? -larger : larger);
}

export function isPrime(value: Whole, meter: Meter, place: Place): boolean {
  if (typeof value === "number" && value < LARGEST_TRIED) {
    let divisor = 2;
    while (divisor * divisor <= value && value % divisor !== 0) divisor++;
    meter.charge(divisor >> 2);
    return value > 1 && divisor * divisor > value;
  }
  const number = BigInt(value);
  if (number < 0n) return false;
  if (number > LARGEST_TESTED)
    throw new RuleFault("isprime is exact only up to 3 × 10^24.", place, "too-large");
  return WITNESSES.every((witness) => {
    meter.charge(400);
    // Square and multiply through n − 1, watching for a square root of 1 that no prime has.
    let residue = 1n;
    for (const bit of (number - 1n).toString(2)) {
      const squared = (residue * residue) % number;
      if (squared === 1n && residue !== 1n && residue !== number - 1n) return false;
      residue = bit === "1" ? (squared * witness) % number : squared;
    }
    return residue === 1n;
  });
}

/** Of a number that has none below `from`, which is 2 or odd. */
function leastFactor(value: Whole, from: number, stepsPerTrial: number, meter: Meter): Whole {
  for (let trial = from; trial * trial <= value; trial += trial === 2 ? 1 : 2) {
    meter.charge(stepsPerTrial);
    if (typeof value === "number" ? value % trial === 0 : value % BigInt(trial) === 0n)
      return trial;
  }
  return value;
}

/** By trial division, which is quick unless two large prime factors remain. Smallest first. */
export function divisorsOf(value: Whole, meter: Meter): Whole[] {
  if (value < 1) return [];
  let divisors = [1n];
  let rest = BigInt(value);
  const cost = typeof value === "number" ? 2 : 2 + (bitLength(value) >> 4);
  for (let trial = 2; rest > 1n; ) {
    const factor = leastFactor(whole(rest), trial, cost, meter);
    const prime = BigInt(factor);
    for (let multiples = divisors; rest % prime === 0n; rest /= prime) {
      meter.charge(4 * cost * multiples.length);
      multiples = multiples.map((divisor) => divisor * prime);
      divisors = divisors.concat(multiples);
    }
    trial = Number(factor);
  }
  return divisors.sort(ascending).map(whole);
}
