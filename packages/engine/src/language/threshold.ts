/**
 * Finds a size beyond which a rule treats all heaps alike, so that what it is can be read from small ones.
 *
 * Let n be the heap, and a the one name whose range depends on n. Suppose that every comparison is between a bounded
 * number and one of n, a, n − a and n − 2a, and that every piece is a bounded number plus one of 0, n, a and n − a. With all
 * those bounds below T, a clause can tell apart only the values of a within T of 0, n / 2 or n, and the two stretches
 * between them. Adding 2 to a heap above 6T lengthens the stretches and changes nothing else. So a rule that has the moves of
 * an octal game, or of Nim, on every heap up to 8T has them on all heaps.
 */
import {
  type Clause,
  COMPARISONS,
  conditionsOf,
  type Expression,
  isCall,
  type Qualifier,
  rangesOf,
} from "./syntax";

/** The multiples of n and a, and a bound on the rest. `exact` is the value of a literal. */
interface Form {
  readonly n: number;
  readonly a: number;
  readonly bound: number;
  readonly exact?: number;
}

/** After `min`, `max` or a set, a value may have any of several forms. */
type Forms = readonly Form[];

class NotUniform extends Error {}

const MOST_FORMS = 8;
const TRUTH: Forms = [{ n: 0, a: 0, bound: 1 }];

const isBounded = ({ n, a }: Form): boolean => n === 0 && a === 0;
const boundOf = (forms: Forms): number => Math.max(...forms.map(({ bound }) => bound));

function insist(condition: unknown): asserts condition {
  if (!condition) throw new NotUniform();
}

/** Of the forms with the same multiples only the widest matters. */
function joined(forms: Forms): Forms {
  if (forms.length === 1) return forms;
  const widest = new Map<string, Form>();
  for (const { n, a, bound } of forms) {
    const key = `${n + 0},${a + 0}`;
    widest.set(key, { n, a, bound: Math.max(bound, widest.get(key)?.bound ?? 0) });
  }
  insist(widest.size <= MOST_FORMS);
  return [...widest.values()];
}

function added(left: Forms, sign: number, right: Forms): Forms {
  return joined(
    left.flatMap((x) =>
      right.map((y) => ({ n: x.n + sign * y.n, a: x.a + sign * y.a, bound: x.bound + y.bound })),
    ),
  );
}

function scaled(forms: Forms, factor: number): Forms {
  return forms.map(({ n, a, bound }) => ({
    n: factor * n,
    a: factor * a,
    bound: Math.abs(factor) * bound,
  }));
}

class ClauseForms {
  /** The largest bound that a comparison or a result has. */
  reach = 1;
  readonly #names = new Map<string, Forms>();
  #hasFreeName = false;

  constructor({ pattern, qualifiers, pieces }: Clause) {
    insist(pattern.kind !== "row");
    if (pattern.kind === "number") this.reach = Math.abs(Number(pattern.value));
    else this.#names.set(pattern.name, [{ n: 1, a: 0, bound: 0 }]);
    for (const [at, qualifier] of qualifiers.entries()) {
      if ("when" in qualifier) this.#compare(this.#of(qualifier.when), TRUTH);
      else {
        insist(qualifier.each.kind === "name");
        this.#loop(qualifier.each.name, qualifier.of, qualifiers.slice(at + 1));
      }
    }
    const results = pieces.map((piece) => this.#of(piece));
    insist(results.flat().every(({ n, a }) => ["0,0", "1,0", "0,1", "1,-1"].includes(`${n},${a}`)));
    this.reach = Math.max(
      this.reach,
      results.map(boundOf).reduce((sum, bound) => sum + bound),
    );
  }

  #loop(name: string, set: Expression, later: readonly Qualifier[]): void {
    const ranges = rangesOf(set)?.map((ends) => ends.map((end) => this.#of(end)));
    insist(ranges);
    if (ranges.every((ends) => ends.length === 1 || ends.flat().every(isBounded))) {
      this.#names.set(name, joined(ranges.flat(2)));
      return;
    }
    const forms = this.#capped(set) ?? this.#freeName(name, later);
    this.#names.set(name, forms);
    this.#compare(forms, ranges.flat(2));
  }

  /** `1..min(n, 3)` is bounded, though its end is not always. */
  #capped(set: Expression): Forms | undefined {
    const [low, high] = isCall(set, "..") ? set.operands : [];
    const caps = isCall(high, "min") ? high.operands.map((operand) => this.#of(operand)) : [];
    const cap = caps.find((forms) => forms.every(isBounded));
    return low && cap && this.#of(low).every(isBounded)
      ? joined([...this.#of(low), ...cap])
      : undefined;
  }

  /** The first is a. A second must be tied to n − a by a later condition, as b is by `a + b == n - 1`. */
  #freeName(name: string, later: readonly Qualifier[]): Forms {
    if (!this.#hasFreeName) {
      this.#hasFreeName = true;
      return [{ n: 0, a: 1, bound: 0 }];
    }
    for (const condition of conditionsOf(later)) {
      const bound = this.#tie(name, condition);
      if (bound !== undefined) return [{ n: 1, a: -1, bound }];
    }
    throw new NotUniform();
  }

  /** How far from n − a the condition lets the name be. Its sides must differ by ±(name + a − n), within a bound. */
  #tie(name: string, condition: Expression): number | undefined {
    const [left, right] = isCall(condition, "==", "in") ? condition.operands : [];
    const ends = right && (isCall(condition, "in") ? rangesOf(right)?.flat() : [right]);
    if (left === undefined || ends === undefined || ![left, ...ends].every(isSum)) return undefined;
    const gapWith = (form: Form): Forms => {
      this.#names.set(name, [form]);
      return ends.flatMap((end) => added(this.#of(left), -1, this.#of(end)));
    };
    const [without, tied] = [gapWith({ n: 0, a: 0, bound: 0 }), gapWith({ n: 1, a: -1, bound: 0 })];
    const isTied =
      tied.every(isBounded) && without.every(({ n }) => Math.abs(n) === 1 && n === without[0]?.n);
    return isTied ? boundOf(tied) : undefined;
  }

  #compare(left: Forms, right: Forms): Forms {
    for (const { n, a, bound } of added(left, -1, right)) {
      insist(n === 0 || a === 0 || a === -n || a === -2 * n);
      // A comparison with n / 2 changes at twice its bound.
      this.reach = Math.max(this.reach, 2 * bound);
    }
    return TRUTH;
  }

  #of(expression: Expression): Forms {
    if (expression.kind === "number") {
      const exact = Number(expression.value);
      return [{ n: 0, a: 0, bound: exact, exact }];
    }
    const named = expression.kind === "name" ? this.#names.get(expression.name) : undefined;
    if (named !== undefined) return named;
    insist(expression.kind === "apply");
    const { name, operands } = expression;
    const [first, second] = operands;
    if (name === "in" && first && second) {
      const ends = rangesOf(second)?.flat();
      insist(ends);
      return this.#compare(this.#of(first), joined(ends.flatMap((end) => this.#of(end))));
    }
    return this.#applied(
      name,
      operands.map((operand) => this.#of(operand)),
    );
  }

  #applied(name: string, operands: readonly Forms[]): Forms {
    const [left = TRUTH, right = TRUTH] = operands;
    if (name === "+" || name === "-") return added(left, name === "+" ? 1 : -1, right);
    if (name === "neg") return scaled(left, -1);
    if (COMPARISONS.includes(name)) return this.#compare(left, right);
    if (["and", "or", "not"].includes(name)) return this.#compare(operands.flat(), TRUTH);
    if (name === "min" || name === "max") {
      const forms = joined(operands.flat());
      this.#compare(forms, forms);
      return forms;
    }
    if (operands.flat().every(isBounded)) {
      const [x, y] = [Math.max(1, boundOf(left)), Math.max(1, boundOf(right))];
      // No other operation gives more than twice the sum of its operands.
      const sum = operands.reduce((total, forms) => total + Math.max(1, boundOf(forms)), 0);
      return [{ n: 0, a: 0, bound: name === "*" ? x * y : name === "^" ? x ** y : 2 * sum }];
    }
    const [byLeft, byRight] = [left, right].map((forms) =>
      forms.length === 1 ? forms[0]?.exact : undefined,
    );
    if (name === "*" && (byLeft ?? byRight) !== undefined)
      return scaled(byLeft === undefined ? left : right, byLeft ?? byRight ?? 0);
    // Half of n is rounded by its parity, which adding 2 keeps.
    insist(
      name === "/" && byRight === 2 && left.every(({ n, a }) => a === 0 && Number.isInteger(n)),
    );
    return added(scaled(left, 1 / 2), 1, TRUTH);
  }
}

function isSum(expression: Expression): boolean {
  return isCall(expression, "+", "-")
    ? expression.operands.every(isSum)
    : expression.kind === "name" || expression.kind === "number";
}

/** T, if the rule is of that kind. */
export function thresholdOf(clauses: readonly Clause[]): number | undefined {
  try {
    return Math.ceil(Math.max(...clauses.map((clause) => new ClauseForms(clause).reach))) + 2;
  } catch (error) {
    if (error instanceof NotUniform) return undefined;
    throw error;
  }
}
