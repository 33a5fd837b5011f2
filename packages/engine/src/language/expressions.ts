/** Turns an expression into a tree of closures, once, so that running it never looks at syntax. */
import { ARITHMETIC, compileArithmetic } from "./arithmetic";
import { asNumber, asRow, type Compiler, notANumber, notARow, type Operand } from "./compiler";
import { RuleFault } from "./fault";
import { compileCall } from "./functions";
import { type Whole, whole } from "./numbers";
import type { Part, Row } from "./row";
import { compileComprehension, compileListing, entryAt } from "./row-building";
import type { Kind, Scope } from "./scope";
import { compileMembership, isSame, SET_FUNCTIONS } from "./sets";
import { type Application, type Expression, isCall, ORDERINGS } from "./syntax";

export class Expressions implements Compiler {
  readonly scope: Scope;
  /** The left operand of the link that is being compiled. */
  #ready: { readonly expression: Expression; readonly run: () => Part } | undefined;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  kindOf(expression: Expression): Kind {
    if (expression.kind === "name") return this.scope.find(expression.name, expression).kind;
    if (expression.kind === "row" || expression.kind === "comprehension") return "row";
    if (isCall(expression, "sort", ...SET_FUNCTIONS)) return "row";
    return isCall(expression, "[]") ? "either" : "number";
  }

  part(expression: Expression): () => Part {
    const { slots } = this.scope;
    const { slot, run } = this.#operand(expression);
    return run ?? (() => slots[slot] ?? 0);
  }

  number(expression: Expression): () => Whole {
    const kind = this.kindOf(expression);
    if (kind === "row") throw notANumber(expression);
    const part = this.part(expression);
    return kind === "number" ? (part as () => Whole) : () => asNumber(part(), expression);
  }

  row(expression: Expression): () => Row {
    const [part, kind] = [this.part(expression), this.kindOf(expression)];
    if (kind === "number") throw notARow(expression);
    return kind === "row" ? (part as () => Row) : () => asRow(part(), expression);
  }

  operand(expression: Expression): Operand {
    if (this.kindOf(expression) === "row") throw notANumber(expression);
    return this.#operand(expression);
  }

  #operand(expression: Expression): Operand {
    const { scope } = this;
    switch (expression.kind) {
      case "number":
        return { slot: scope.constant(whole(expression.value)), run: undefined };
      case "name":
        return { slot: scope.find(expression.name, expression).slot, run: undefined };
      case "apply":
        return { slot: 0, run: this.#chain(expression) };
      case "row":
        return { slot: 0, run: compileListing(this, expression.operands, expression) };
      case "comprehension":
        return { slot: 0, run: compileComprehension(this, expression) };
      case "spread":
        throw new RuleFault(
          '"..." spreads into a row, as in (a, ...r). A function takes the row itself.',
          expression,
        );
      case "set":
        throw misplacedSet(expression);
    }
  }

  /** From the left, so that a sum of 2,000 terms does not need a deep stack. */
  #chain(expression: Application): () => Part {
    if (this.#ready?.expression === expression) return this.#ready.run;
    const links = [expression];
    for (let left = expression.operands[0]; left?.kind === "apply"; left = left.operands[0]) {
      if (!isChained(left) || !isChained(expression)) break;
      links.push(left);
    }
    let run = (): Part => 0;
    for (const link of links.reverse()) {
      this.scope.weight++;
      run = this.#application(link);
      this.#ready = link === expression ? undefined : { expression: link, run };
    }
    return run;
  }

  #application(expression: Application): () => Part {
    const { name, operands } = expression;
    const [first, second] = operands;
    if (first === undefined || name === "..") throw misplacedSet(expression);
    if (name === "neg" || name === "not") {
      const a = this.number(first);
      return name === "neg" ? () => -a() || 0 : () => (a() === 0 ? 1 : 0);
    }
    if (second === undefined) return compileCall(this, expression);
    if (ARITHMETIC.includes(name)) return compileArithmetic(this, expression, first, second);
    if (name === "in") return compileMembership(this, first, second);
    if (name === "==" || name === "!=") return this.#equality(first, second, name === "==" ? 1 : 0);
    if (name === "[]") {
      const [row, index] = [this.row(first), this.number(second)];
      return () => entryAt(row(), index(), expression);
    }
    return [...ORDERINGS, "and", "or"].includes(name)
      ? condition(name, this.number(first), this.number(second))
      : compileCall(this, expression);
  }

  #equality(first: Expression, second: Expression, ifSame: 0 | 1): () => Whole {
    const [a, b] = [this.part(first), this.part(second)];
    const { meter } = this.scope;
    return this.kindOf(first) === "number" || this.kindOf(second) === "number"
      ? () => (a() === b() ? ifSame : 1 - ifSame)
      : () => (isSame(a(), b(), meter) ? ifSame : 1 - ifSame);
  }
}

function isChained({ name }: Application): boolean {
  return [...ARITHMETIC, "and", "or", "[]"].includes(name);
}

function condition(name: string, a: () => Whole, b: () => Whole): () => Whole {
  switch (name) {
    case "and":
      return () => (a() !== 0 && b() !== 0 ? 1 : 0);
    case "or":
      return () => (a() !== 0 || b() !== 0 ? 1 : 0);
    case "<":
      return () => (a() < b() ? 1 : 0);
    case "<=":
      return () => (a() <= b() ? 1 : 0);
    case ">":
      return () => (a() > b() ? 1 : 0);
    default:
      return () => (a() >= b() ? 1 : 0);
  }
}

function misplacedSet(expression: Expression): RuleFault {
  return new RuleFault(
    'A set can only come after "in", as in n -> n - k for k in 1..3.',
    expression,
  );
}
