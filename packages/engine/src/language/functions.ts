import { type Place, RuleFault } from "./fault";
import {
  bitLength,
  gcd,
  isPrime,
  type Meter,
  power,
  squareRoot,
  type Whole,
  whole,
} from "./numbers";

/** Functions of two numbers take two or more, and fold. */
type Builtin =
  | { readonly ofOne: (value: Whole, meter: Meter, place: Place) => Whole }
  | { readonly ofTwo: (a: Whole, b: Whole, meter: Meter) => Whole };

function natural(value: Whole, name: string, place: Place): Whole {
  if (value < 0)
    throw new RuleFault(`${name} needs a number that is not negative, and got ${value}.`, place);
  return value;
}

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["min", { ofTwo: (a, b) => (a < b ? a : b) }],
  ["max", { ofTwo: (a, b) => (a > b ? a : b) }],
  ["gcd", { ofTwo: gcd }],
  ["abs", { ofOne: (value) => (value < 0 ? -value : value) }],
  ["isqrt", { ofOne: (value, meter, place) => squareRoot(natural(value, "isqrt", place), meter) }],
  ["isprime", { ofOne: (value, meter, place) => Number(isPrime(value, meter, place)) }],
  [
    "popcount",
    {
      ofOne(value, meter, place) {
        const binary = natural(value, "popcount", place).toString(2);
        meter.charge(binary.length >> 2);
        return binary.replaceAll("0", "").length;
      },
    },
  ],
  [
    "highbit",
    {
      ofOne(value, meter, place) {
        const bits = bitLength(natural(value, "highbit", place));
        meter.charge(bits >> 4);
        return bits <= 31 ? (1 << bits) >>> 1 : power(2, whole(BigInt(bits - 1)), place);
      },
    },
  ],
]);
