/** Reads a subtraction game off the text of a rule, however large its amounts are. */
import { type Amounts, MOST_RANGES, members, sizeOf, unionOf } from "../notation/lists";
import { Expressions } from "./expressions";
import { catchRuleFault } from "./fault";
import { type Meter, whole } from "./numbers";
import type { Row } from "./row";
import { Scope } from "./scope";
import { compileCollection, isSpan, type Span } from "./sets";
import { type Clause, conditionsOf, type Expression, isCall, isNamed, ORDERINGS } from "./syntax";

type Range = Amounts[number];
/** The multiples of the heap and of the loop's name, and the constant. */
type Linear = readonly [n: bigint, k: bigint, constant: bigint];

function combined([a, b, c]: Linear, sign: bigint, [d, e, f]: Linear): Linear {
  return [a + sign * d, b + sign * e, c + sign * f];
}

/** With no names in scope, only a constant compiles. */
function constantRanges(set: Expression, meter: Meter): Range[] | undefined {
  const found = catchRuleFault(() => {
    const collection = compileCollection(new Expressions(new Scope(meter)), set);
    if ("members" in collection) return collection.members();
    return collection
      .row()
      .entries()
      .map((entry): Span | Row => (typeof entry === "object" ? entry : [entry, entry]));
  });
  if (!found.ok || !found.value?.every(isSpan)) return undefined;
  return found.value.flatMap(([low, high]) =>
    low <= high ? { low: BigInt(low), high: BigInt(high) } : [],
  );
}

/** The values that pass these conditions, if they are about the loop's name alone and the values are few. */
function passing(
  values: readonly Range[],
  name: string,
  conditions: readonly Expression[],
  meter: Meter,
): Range[] | undefined {
  const scope = new Scope(meter);
  const slot = scope.declare(name, "number");
  const kept = catchRuleFault(() => {
    const tests = conditions.map((condition) => new Expressions(scope).number(condition));
    meter.charge(Number(sizeOf(values)) * scope.weight);
    return [...members(values)].filter((value) => {
      scope.slots[slot] = whole(value);
      return tests.every((test) => test() !== 0);
    });
  });
  return kept.ok ? kept.value.map((value) => ({ low: value, high: value })) : undefined;
}

/** The amounts that a clause `n -> n - k` takes, if each of its conditions is about k alone, or forbids only a negative result. */
function amountsOf({ pattern, pieces, qualifiers }: Clause, meter: Meter): Range[] | undefined {
  const [loop, secondLoop] = qualifiers.filter((qualifier) => "each" in qualifier);
  const [piece, secondPiece] = pieces;
  if (pattern.kind !== "name" || piece === undefined || secondPiece || secondLoop) return undefined;
  const [heap, step] = [pattern.name, loop?.each.kind === "name" ? loop.each.name : ""];
  if (loop && (step === "" || step === heap)) return undefined;

  function linear(expression: Expression | undefined): Linear | undefined {
    if (expression === undefined) return undefined;
    if (isNamed(expression, heap)) return [1n, 0n, 0n];
    if (isNamed(expression, step)) return [0n, 1n, 0n];
    if (isCall(expression, "+", "-")) {
      const left = linear(expression.operands[0]);
      const right = left && linear(expression.operands[1]);
      return right && combined(left, expression.name === "+" ? 1n : -1n, right);
    }
    const [constant] =
      constantRanges({ ...expression, kind: "set", operands: [expression] }, meter) ?? [];
    return constant && [0n, 0n, constant.low];
  }

  const [heaps, steps, offset = 0n] = linear(piece) ?? [];
  if (heaps !== 1n || steps !== (loop ? -1n : 0n)) return undefined;
  const values = loop
    ? constantRanges(offset <= 0n ? withoutCap(loop.of, heap) : loop.of, meter)
    : [{ low: 0n, high: 0n }];
  if (values === undefined) return undefined;

  /** Whether α·n + β·k + γ ≥ 0 for every k of the loop and every n from k − offset, which is the amount, upwards. */
  function isHarmless(condition: Expression): boolean {
    if (!isCall(condition, ...ORDERINGS)) return false;
    const [left, right] = condition.operands.map(linear);
    if (left === undefined || right === undefined) return false;
    const [alpha, beta, gamma] = condition.name.startsWith(">")
      ? combined(left, -1n, right)
      : combined(right, -1n, left);
    const least = condition.name.endsWith("=") ? 0n : 1n;
    const holdsAt = (k: bigint): boolean => alpha * (k - offset) + beta * k + gamma >= least;
    return alpha >= 0n && (values ?? []).every(({ low, high }) => holdsAt(low) && holdsAt(high));
  }

  const others = conditionsOf(qualifiers).filter((condition) => !isHarmless(condition));
  const kept = others.length === 0 ? values : passing(values, step, others, meter);
  return kept?.map(({ low, high }) => ({ low: low - offset, high: high - offset }));
}

/** `1..min(n, 3)` as `1..3`: no more than the heap can be taken anyway. */
function withoutCap(set: Expression, heap: string): Expression {
  const [low, high] = isCall(set, "..") ? set.operands : [];
  const others = isCall(high, "min")
    ? high.operands.filter((operand) => !isNamed(operand, heap))
    : [];
  return low && isCall(high, "min") && high.operands.length === 2 && others.length === 1
    ? { ...high, name: "..", operands: [low, ...others] }
    : set;
}

export function constantAmounts(clauses: readonly Clause[], meter: Meter): Amounts | undefined {
  const ranges: Range[] = [];
  for (const clause of clauses) {
    const own = amountsOf(clause, meter);
    if (own === undefined) return undefined;
    ranges.push(...own);
  }
  const isList = ranges.length > 0 && ranges.length <= MOST_RANGES;
  return isList && ranges.every(({ low }) => low >= 1n) ? unionOf(ranges) : undefined;
}
