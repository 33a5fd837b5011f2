import { asNumber, type Compiler } from "./compiler";
import { RuleFault } from "./fault";
import { bounded, floorDivide, type Meter, power, SAFE, type Whole } from "./numbers";
import type { Part } from "./row";
import type { Application, Expression } from "./syntax";

/** A step is one operation on floats. Arithmetic on bigints costs many. */
const BIG_STEPS = 8;
const HUGE_STEPS = 400;
const HUGE = 2n ** 256n;
const HUGE_NEGATIVE = -HUGE;

const EXACT: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": floorDivide,
  "%": (a, b) => a - b * floorDivide(a, b),
};

export const ARITHMETIC: readonly string[] = [...Object.keys(EXACT), "^"];

function charged(value: Whole, meter: Meter): Whole {
  meter.charge(
    typeof value === "bigint" && (value > HUGE || value < HUGE_NEGATIVE) ? HUGE_STEPS : BIG_STEPS,
  );
  return value;
}

/** Each operator is written out, so that its float case is a few machine instructions with no call. */
export function compileArithmetic(
  compiler: Compiler,
  expression: Application,
  first: Expression,
  second: Expression,
): () => Whole {
  const { slots, meter } = compiler.scope;
  const { name } = expression;
  if (name === "^") {
    const [base, exponent] = [compiler.number(first), compiler.number(second)];
    return () => charged(power(base(), exponent(), expression), meter);
  }
  const [{ slot: i, run: left }, { slot: j, run: right }] = [
    compiler.operand(first),
    compiler.operand(second),
  ];
  const exactly = (one: Part = 0, other: Part = 0): Whole => {
    const [a, b] = [asNumber(one, first), asNumber(other, second)];
    if (b === 0 && (name === "/" || name === "%"))
      throw new RuleFault('This divides by zero. Guard it with "if".', expression);
    return bounded(
      EXACT[name]?.(BigInt(charged(a, meter)), BigInt(charged(b, meter))) ?? 0n,
      expression,
    );
  };
  const isRemainder = name === "%";
  switch (name) {
    case "+":
      return () => {
        const a = left ? left() : slots[i];
        const b = right ? right() : slots[j];
        return typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= SAFE
          ? a + b
          : exactly(a, b);
      };
    case "-":
      return () => {
        const a = left ? left() : slots[i];
        const b = right ? right() : slots[j];
        return typeof a === "number" && typeof b === "number" && Math.abs(a - b) <= SAFE
          ? a - b
          : exactly(a, b);
      };
    case "*":
      return () => {
        const a = left ? left() : slots[i];
        const b = right ? right() : slots[j];
        // Adding 0 turns −0 into 0.
        return typeof a === "number" && typeof b === "number" && Math.abs(a * b) <= SAFE
          ? a * b + 0
          : exactly(a, b);
      };
    default:
      return () => {
        const a = left ? left() : slots[i];
        const b = right ? right() : slots[j];
        if (typeof a !== "number" || typeof b !== "number" || a < 0 || b <= 0) return exactly(a, b);
        // Below 2^53 a quotient of whole numbers never rounds up to the next one.
        return isRemainder ? a % b : Math.floor(a / b);
      };
  }
}
