import type { Place } from "./fault";

export type Expression = Place &
  (
    | { readonly kind: "number"; readonly value: bigint }
    | { readonly kind: "name"; readonly name: string }
    /** An operator, or a function by its name. `neg` is unary minus, and `[]` picks an entry. */
    | { readonly kind: "apply"; readonly name: string; readonly operands: readonly Expression[] }
    | { readonly kind: "row" | "set"; readonly operands: readonly Expression[] }
    | { readonly kind: "spread"; readonly row: Expression }
    | {
        readonly kind: "comprehension";
        readonly entry: Expression;
        readonly qualifiers: readonly Qualifier[];
      }
  );

export type Application = Extract<Expression, { kind: "apply" }>;

/** A `run`, written `...r`, stands only in a row. */
export type Pattern = Place &
  (
    | { readonly kind: "number"; readonly value: bigint }
    | { readonly kind: "name" | "run"; readonly name: string }
    | { readonly kind: "row"; readonly elements: readonly Pattern[] }
  );

export type Qualifier =
  { readonly each: Pattern; readonly of: Expression } | { readonly when: Expression };

/** `pattern -> pieces score e`, for each way of matching and each way through the qualifiers. */
export interface Clause {
  readonly pattern: Pattern;
  readonly pieces: readonly Expression[];
  readonly score: Expression | undefined;
  readonly qualifiers: readonly Qualifier[];
}

export const ORDERINGS: readonly string[] = ["<", "<=", ">", ">="];
export const COMPARISONS: readonly string[] = ["==", "!=", ...ORDERINGS, "in"];

export function isCall(
  expression: Expression | undefined,
  ...names: readonly string[]
): expression is Application {
  return expression?.kind === "apply" && names.includes(expression.name);
}

export function isNamed(expression: Expression | undefined, name: string): boolean {
  return expression?.kind === "name" && expression.name === name;
}

/** The conditions that `and` joins, in order. */
export function conjunctsOf(condition: Expression): Expression[] {
  return condition.kind === "apply" && condition.name === "and"
    ? condition.operands.flatMap(conjunctsOf)
    : [condition];
}

export function conditionsOf(qualifiers: readonly Qualifier[]): Expression[] {
  return qualifiers.flatMap((qualifier) =>
    "when" in qualifier ? conjunctsOf(qualifier.when) : [],
  );
}

/** The ranges of `a..b` or of a set in braces. A lone member has one end. Undefined for anything else. */
export function rangesOf(set: Expression): (readonly Expression[])[] | undefined {
  const endsOf = (item: Expression): readonly Expression[] =>
    isCall(item, "..") ? item.operands : [item];
  if (set.kind === "set") return set.operands.map(endsOf);
  return isCall(set, "..") ? [set.operands] : undefined;
}
