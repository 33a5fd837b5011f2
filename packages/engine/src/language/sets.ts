import type { Compiler } from "./compiler";
import { RuleFault } from "./fault";
import { divisorsOf, type Meter, type Whole } from "./numbers";
import { byPart, type Part, type Row, sizeOfPart } from "./row";
import type { Kind } from "./scope";
import { type Expression, isCall, rangesOf } from "./syntax";

export type Span = readonly [low: Whole, high: Whole];

/** What may follow `in`: ranges and rows that are members, or else a row whose entries are. */
export type Collection =
  | { readonly kind: Kind; members(): readonly (Span | Row)[] }
  | { readonly kind: "either"; row(): Row };

/** After `in` these give sets, and anywhere else rows. */
export const SET_FUNCTIONS: readonly string[] = ["divisors", "digits"];
/** Going through a row costs less for each entry than an operation does. */
export const STEPS_PER_ENTRY = 1 / 2;

export function isSpan(member: Span | Row): member is Span {
  return Array.isArray(member);
}

export function isSame(a: Part, b: Part, meter: Meter): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (a.size !== b.size) return false;
  meter.charge(STEPS_PER_ENTRY * sizeOfPart(a));
  return byPart(a, b) === 0;
}

export function digitsOf(value: Whole, meter: Meter): number[] {
  const text = `${value}`.replace("-", "");
  meter.charge(text.length);
  return [...text].map(Number);
}

function distinctDigitsOf(value: Whole, meter: Meter): number[] {
  return [...new Set(digitsOf(value, meter))];
}

function compileMember(compiler: Compiler, [from, to]: readonly Expression[]): () => Span | Row {
  if (from === undefined) throw new RangeError("A range has an end.");
  if (to !== undefined) {
    const [low, high] = [compiler.number(from), compiler.number(to)];
    return () => [low(), high()];
  }
  const member = compiler.part(from);
  return () => {
    const value = member();
    return typeof value === "object" ? value : [value, value];
  };
}

export function compileCollection(compiler: Compiler, expression: Expression): Collection {
  const { scope } = compiler;
  const ranges = rangesOf(expression);
  if (ranges !== undefined) {
    const members = ranges.map((ends) => compileMember(compiler, ends));
    const areNumbers = ranges.every(
      ([from, to]) => to || (from && compiler.kindOf(from) === "number"),
    );
    if (expression.kind === "set") scope.weight += members.length;
    return {
      kind: areNumbers ? "number" : "either",
      members: () => members.map((member) => member()),
    };
  }
  const [argument, extra] = isCall(expression, ...SET_FUNCTIONS) ? expression.operands : [];
  if (argument !== undefined && extra === undefined) {
    const number = compiler.number(argument);
    const list = isCall(expression, "digits") ? distinctDigitsOf : divisorsOf;
    return {
      kind: "number",
      members: () => list(number(), scope.meter).map((member) => [member, member]),
    };
  }
  if (compiler.kindOf(expression) === "number") {
    // A fault within it, such as an unknown function, says more.
    compiler.part(expression);
    throw new RuleFault(
      'After "in" comes a set, such as 1..n, {1, 3, 4}, divisors(n) or digits(n), or a row.',
      expression,
    );
  }
  return { kind: "either", row: compiler.row(expression) };
}

export function compileMembership(
  compiler: Compiler,
  item: Expression,
  of: Expression,
): () => Whole {
  const { meter } = compiler.scope;
  const [sought, collection] = [compiler.part(item), compileCollection(compiler, of)];
  if ("members" in collection) {
    return () => {
      const value = sought();
      const holds = (member: Span | Row): boolean =>
        isSpan(member)
          ? typeof value !== "object" && member[0] <= value && value <= member[1]
          : isSame(member, value, meter);
      return Number(collection.members().some(holds));
    };
  }
  return () => {
    const [value, row] = [sought(), collection.row()];
    meter.charge(STEPS_PER_ENTRY * row.length);
    for (let at = 0; at < row.length; at++) if (isSame(row.at(at), value, meter)) return 1;
    return 0;
  };
}
