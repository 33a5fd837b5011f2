/**
 * Patterns and qualifiers. Each is compiled together with what comes after it, which it calls once for
 * every way in which it succeeds. `compileRest` is called once, when the names before it are declared.
 */
import type { Compiler } from "./compiler";
import { catchRuleFault, RuleFault } from "./fault";
import { type Whole, whole } from "./numbers";
import { type Part, Row } from "./row";
import type { Kind, Scope } from "./scope";
import { compileCollection, isSpan, STEPS_PER_ENTRY } from "./sets";
import {
  conjunctsOf,
  type Expression,
  isCall,
  isNamed,
  type Pattern,
  type Qualifier,
  rangesOf,
} from "./syntax";

type Rest = () => void;
export type Matcher = (part: Part) => void;

const STEPS_FOR_A_FAULT = 500;
const STEPS_FOR_A_BIGINT = 8;

interface Context {
  readonly compiler: Compiler;
  /** The clause's first conditions, if this is its own pattern. In a `for` there are none, and runs are copied. */
  readonly conditions: readonly Expression[] | undefined;
}

function declare(
  scope: Scope,
  pattern: Extract<Pattern, { name: string }>,
  kind: Kind,
  isLoop: boolean,
): number {
  const { name } = pattern;
  if (name !== "_" && scope.has(name)) {
    const advice = 'is named twice. Use another name, and compare the two with "if".';
    throw new RuleFault(
      `"${name}" ${isLoop ? "already has a value. Use another name." : advice}`,
      pattern,
    );
  }
  return scope.declare(name, kind);
}

/**
 * Where a clause begins `if len(t) <= e`, or the like, no longer run need be tried. That makes taking
 * a few from a long row cost a few steps. Without a bound it gives undefined, and so does a fault.
 */
function compileLongest(
  { compiler, conditions = [] }: Context,
  name: string,
): (() => Whole | undefined) | undefined {
  for (const condition of name === "_" ? [] : conditions) {
    if (!isCall(condition, "<", "<=", "==", "in", ">", ">=")) return undefined;
    const [left, right] = condition.operands;
    if (!isCall(left, "len") || !isNamed(left.operands[0], name) || right === undefined)
      return undefined;
    if (condition.name.startsWith(">")) continue;
    const bound =
      condition.name === "in"
        ? isCall(right, "..")
          ? rangesOf(right)?.[0]?.[1]
          : undefined
        : right;
    // It compiles only if its names are bound before the run is. `turn` may yet be bound later.
    const compiled =
      bound && catchRuleFault(() => compiler.scope.withoutTurn(() => compiler.number(bound)));
    if (!compiled?.ok) return undefined;
    return () => {
      const most = catchRuleFault(compiled.value);
      if (!most.ok) compiler.scope.meter.charge(STEPS_FOR_A_FAULT);
      return most.ok ? most.value : undefined;
    };
  }
  return undefined;
}

function compileRow(
  context: Context,
  elements: readonly Pattern[],
  compileRest: () => Rest,
  starts: number[],
): Matcher {
  const { scope } = context.compiler;
  const { slots, meter, mayStop } = scope;
  const isLoop = context.conditions === undefined;
  const singlesIn = (some: readonly Pattern[]): number =>
    some.filter(({ kind }) => kind !== "run").length;
  let row = Row.EMPTY;

  function compileRun(run: Extract<Pattern, { name: string }>, index: number): Rest {
    const later = elements.slice(index + 1);
    const needed = singlesIn(later);
    const isLast = needed === later.length;
    const longest = isLast ? undefined : compileLongest(context, run.name);
    const slot = declare(scope, run, "row", isLoop);
    const [rest, steps] = scope.repeated(() => compileFrom(index + 1));
    return () => {
      const at = starts[index] ?? 0;
      const room = row.length - at - needed;
      const [least, most] = [isLast ? room : 0, Math.min(room, Number(longest?.() ?? room))];
      if (most >= least) meter.charge((most - least + 1) * steps);
      for (let length = least; length <= most && !(mayStop && meter.isDone); length++) {
        if (isLoop || row.depth > 1) meter.charge((STEPS_PER_ENTRY * length) / (isLoop ? 1 : 8));
        // A copy, so that a position never keeps alive a longer row that no search has counted.
        slots[slot] = isLoop ? new Row(row.run(at, length).entries()) : row.run(at, length);
        starts[index + 1] = at + length;
        rest();
      }
    };
  }

  function compileFrom(index: number): Rest {
    const element = elements[index];
    if (element === undefined) return compileRest();
    if (element.kind === "run") return compileRun(element, index);
    const match = compileEntry(context, element, "either", () => compileFrom(index + 1));
    return () => {
      const at = starts[index] ?? 0;
      starts[index + 1] = at + 1;
      match(row.at(at));
    };
  }

  const [first, singles] = [compileFrom(0), singlesIn(elements)];
  const hasRun = singles < elements.length;
  return (part) => {
    if (typeof part !== "object" || part.length < singles || (!hasRun && part.length > singles))
      return;
    row = part;
    first();
  };
}

function compileEntry(
  context: Context,
  pattern: Pattern,
  kind: Kind,
  compileRest: () => Rest,
  starts = [0],
): Matcher {
  const { scope } = context.compiler;
  const { slots } = scope;
  if (pattern.kind === "row") return compileRow(context, pattern.elements, compileRest, starts);
  if (pattern.kind === "number") {
    const [value, rest] = [whole(pattern.value), compileRest()];
    return (part) => part === value && rest();
  }
  const slot = declare(scope, pattern, kind, context.conditions === undefined);
  const rest = compileRest();
  return (part) => {
    slots[slot] = part;
    rest();
  };
}

/**
 * A clause's pattern and qualifiers. A lone name matches only a plain number. While a row is matched,
 * `starts` holds the index at which each element of the pattern begins.
 */
export function compileHead(
  compiler: Compiler,
  pattern: Pattern,
  qualifiers: readonly Qualifier[],
  compileRest: () => Rest,
  starts: number[],
): Matcher {
  compiler.scope.mayStop = pattern.kind === "row";
  const [first] = qualifiers;
  const conditions = first && "when" in first ? conjunctsOf(first.when) : [];
  const qualified = (): Rest => compileQualifiers(compiler, qualifiers, compileRest);
  const match = compileEntry({ compiler, conditions }, pattern, "number", qualified, starts);
  return pattern.kind === "name" ? (part) => typeof part !== "object" && match(part) : match;
}

export function compileQualifiers(
  compiler: Compiler,
  [qualifier, ...later]: readonly Qualifier[],
  compileRest: () => Rest,
): Rest {
  if (qualifier === undefined) return compileRest();
  const compileLater = (): Rest => compileQualifiers(compiler, later, compileRest);
  if ("each" in qualifier) return compileLoop(compiler, qualifier.each, qualifier.of, compileLater);
  const holds = compiler.number(qualifier.when);
  const rest = compileLater();
  return () => holds() !== 0 && rest();
}

/** A loop is paid for before it starts, so that 1..10^18 is refused at once. */
function compileLoop(
  compiler: Compiler,
  each: Pattern,
  of: Expression,
  compileRest: () => Rest,
): Rest {
  const { scope } = compiler;
  const { slots, meter, mayStop } = scope;
  const collection = compileCollection(compiler, of);
  const [[slot, body], steps] = scope.repeated((): [number, Rest] => {
    if (each.kind === "name") return [declare(scope, each, collection.kind, true), compileRest()];
    const unnamed = scope.constant(0);
    const match = compileEntry({ compiler, conditions: undefined }, each, "either", compileRest);
    return [unnamed, () => match(slots[unnamed] ?? 0)];
  });
  if ("row" in collection) {
    return () => {
      const row = collection.row();
      meter.charge(row.length * steps);
      for (let at = 0; at < row.length && !(mayStop && meter.isDone); at++) {
        slots[slot] = row.at(at);
        body();
      }
    };
  }
  return () => {
    for (const member of collection.members()) {
      if (mayStop && meter.isDone) return;
      if (!isSpan(member)) {
        meter.charge(steps);
        slots[slot] = member;
        body();
        continue;
      }
      const [low, high] = member;
      if (high < low) continue;
      if (typeof low === "number" && typeof high === "number") {
        meter.charge((high - low + 1) * steps);
        for (let value = low; value <= high && !(mayStop && meter.isDone); value++) {
          slots[slot] = value;
          body();
        }
      } else {
        meter.charge(Number(BigInt(high) - BigInt(low) + 1n) * (steps + STEPS_FOR_A_BIGINT));
        for (let value = BigInt(low); value <= high && !(mayStop && meter.isDone); value++) {
          slots[slot] = whole(value);
          body();
        }
      }
    }
  };
}
