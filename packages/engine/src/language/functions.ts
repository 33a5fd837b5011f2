import { figure, nearest, quoted } from "../base/words";
import { asNumber, type Compiler } from "./compiler";
import { type Place, RuleFault } from "./fault";
import {
  bitLength,
  bounded,
  divisorsOf,
  exclusiveOr,
  gcd,
  isPrime,
  logarithm,
  type Meter,
  plus,
  power,
  squareRoot,
  type Whole,
  whole,
} from "./numbers";
import { byPart, LARGEST_ROW, type Part, Row } from "./row";
import { paidFor } from "./row-building";
import { digitsOf, STEPS_PER_ENTRY } from "./sets";
import type { Application } from "./syntax";

type OfTwo = (a: Whole, b: Whole, meter: Meter, place: Place) => Whole;
/** It takes a row, or two or more numbers. `ofNone` is its value on an empty row. */
interface Fold {
  readonly fold: OfTwo;
  readonly ofNone?: Whole;
}
type Builtin =
  | { readonly ofOne: (value: Whole, meter: Meter, place: Place) => Part }
  | { readonly ofTwo: OfTwo }
  | { readonly ofRow: (row: Row, meter: Meter) => Part }
  | Fold;

function withinDigits(value: Whole, meter: Meter, place: Place): Whole {
  if (typeof value === "number") return value;
  meter.charge(16);
  return bounded(value, place);
}

function sorted(row: Row, meter: Meter): Row {
  meter.charge(row.size * Math.log2(row.length + 1));
  return new Row(row.entries().sort(byPart));
}

function divisorsAsRow(value: Whole, meter: Meter, place: Place): Row {
  const divisors = divisorsOf(value, meter);
  if (divisors.length > LARGEST_ROW)
    throw new RuleFault(
      `That has over ${figure(LARGEST_ROW)} divisors, too many for a row.`,
      place,
      "too-large",
    );
  return new Row(divisors.map((divisor) => paidFor(divisor, meter)));
}

function natural(value: Whole, name: string, place: Place): Whole {
  if (value < 0)
    throw new RuleFault(`${name} needs a number that is not negative, and got ${value}.`, place);
  return value;
}

const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["min", { fold: (a, b) => (a < b ? a : b) }],
  ["max", { fold: (a, b) => (a > b ? a : b) }],
  ["gcd", { fold: gcd, ofNone: 0 }],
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
  ["sum", { fold: (a, b, meter, place) => withinDigits(plus(a, b), meter, place), ofNone: 0 }],
  [
    "xor",
    { fold: (a, b, meter, place) => withinDigits(exclusiveOr(a, b), meter, place), ofNone: 0 },
  ],
  ["len", { ofRow: ({ length }) => length }],
  ["sort", { ofRow: sorted }],
  ["ilog", { ofTwo: logarithm }],
  ["divisors", { ofOne: divisorsAsRow }],
  ["digits", { ofOne: (value, meter) => new Row(digitsOf(value, meter)) }],
]);

export const FUNCTION_NAMES: readonly string[] = [...FUNCTIONS.keys()];

/** Functions that people expect from other languages. */
const INSTEAD: ReadonlyMap<string, string> = new Map([
  ["range", "a..b, which includes both ends,"],
  ["primes", "for p in 2..n if isprime(p)"],
  ["pow", "a^b"],
  ["floor", "a / b, which rounds down,"],
  ["ceil", "(a + b - 1) / b"],
  ["log", "ilog(n, base)"],
  ["reverse", "(r[len(r) - i] for i in 1..len(r))"],
]);

function noSuchFunction(call: Application): RuleFault {
  const instead = INSTEAD.get(call.name);
  const advice = instead
    ? `Write ${instead} instead.`
    : `Did you mean "${nearest(call.name, FUNCTION_NAMES)}"?`;
  return new RuleFault(`There is no function ${quoted(call.name)}. ${advice}`, call);
}

function foldRow({ fold, ofNone }: Fold, row: Row, meter: Meter, call: Application): Whole {
  meter.charge(STEPS_PER_ENTRY * row.length);
  let result = ofNone;
  for (let at = 0; at < row.length; at++) {
    const entry = asNumber(row.at(at), call);
    result = result === undefined ? entry : fold(result, entry, meter, call);
  }
  if (result === undefined)
    throw new RuleFault(`An empty row has no ${call.name}. Guard it with "if len(r) > 0".`, call);
  return result;
}

export function compileCall(compiler: Compiler, call: Application): () => Part {
  const { scope } = compiler;
  const { meter } = scope;
  const { name, operands } = call;
  const builtin = FUNCTIONS.get(name);
  if (builtin === undefined) throw noSuchFunction(call);
  const [first, second, third] = operands;
  const only = second === undefined ? first : undefined;
  const takes = (what: string): RuleFault => new RuleFault(`${name} takes ${what}.`, call);

  if ("ofOne" in builtin) {
    if (only === undefined) throw takes("one number");
    const value = compiler.number(only);
    return () => builtin.ofOne(value(), meter, call);
  }
  if ("ofRow" in builtin) {
    if (only === undefined) throw takes("one row");
    const row = compiler.row(only);
    return () => builtin.ofRow(row(), meter);
  }
  if ("ofTwo" in builtin) {
    if (first === undefined || second === undefined || third !== undefined)
      throw takes("two numbers");
    const [a, b] = [compiler.number(first), compiler.number(second)];
    return () => builtin.ofTwo(a(), b(), meter, call);
  }
  if (only === undefined) {
    scope.weight += operands.length;
    return operands
      .map((operand) => compiler.number(operand))
      .reduce((left, right) => () => builtin.fold(left(), right(), meter, call));
  }
  if (only.kind !== "spread" && compiler.kindOf(only) === "number") {
    compiler.part(only);
    throw takes("two or more numbers, or a row");
  }
  const row = compiler.row(only);
  return () => foldRow(builtin, row(), meter, call);
}
