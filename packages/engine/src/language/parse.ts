import { RuleFault } from "./fault";
import {
  type Clause,
  COMPARISONS,
  type Expression,
  isCall,
  type Pattern,
  type Qualifier,
} from "./syntax";
import { isName, TokenReader } from "./token-reader";
import type { Token } from "./tokens";

const MOST_PATTERNS = 100;

/** Loosest first. `not` is a prefix; unary minus and `^` bind tighter than all of these. */
const LEVELS: readonly (readonly string[])[] = [
  ["or"],
  ["and"],
  ["not"],
  COMPARISONS,
  [".."],
  ["+", "-"],
  ["*", "/", "%"],
];

/** Recursive descent. It throws a `RuleFault` at the first thing that does not fit. */
export class Parser extends TokenReader {
  #patterns = 0;

  rule(): Clause[] {
    const clauses: Clause[] = [];
    do {
      if (this.next.text !== ";" && this.next.text !== "") clauses.push(this.#clause());
    } while (this.take(";"));
    this.expect("", '"for", "if", an operator or the end of the clause');
    if (clauses.length === 0)
      throw new RuleFault("A rule needs a clause, such as n -> n - k for k in 1..3.", this.next);
    return clauses;
  }

  lone(): Expression {
    const expression = this.#expression();
    this.expect("", "an operator or the end");
    return expression;
  }

  #clause(): Clause {
    this.#patterns = 0;
    const pattern = this.#pattern();
    if (this.next.text === ",")
      throw new RuleFault(
        "Numbers that move together go in brackets, as in (a, b) -> (a - 1, b).",
        this.next,
      );
    this.expect("->", '"->", as in n -> n - 1');
    const pieces = [this.#expression()];
    while (this.take("|")) pieces.push(this.#expression());
    const either = pieces.find((piece) => isCall(piece, "or")) ?? this.take(",");
    if (either)
      throw new RuleFault(
        "Give each possible result a clause of its own, as in n -> n - 1; n -> n - 2.",
        either,
      );
    const score = this.take("score") && this.#expression();
    const qualifiers = this.#qualifiers();
    if (this.next.text === "score")
      throw new RuleFault(
        'Put "score" straight after the result, as in n -> n - k score k for k in 1..3.',
        this.next,
      );
    return { pattern, pieces, score, qualifiers };
  }

  #qualifiers(): Qualifier[] {
    const qualifiers: Qualifier[] = [];
    for (;;) {
      if (this.take("if")) qualifiers.push({ when: this.#expression() });
      else if (this.take("for")) {
        const each = this.#pattern();
        this.expect("in", '"in", as in for k in 1..3');
        qualifiers.push({ each, of: this.#expression() });
      } else return qualifiers;
    }
  }

  #element(): Pattern {
    if (this.next.text === "*") this.unexpected("a name, or three dots for a run, as in ...r");
    if (!this.take("...")) return this.#pattern();
    if (!isName(this.next)) this.unexpected("a name, as in ...r");
    const { line, column } = this.next;
    this.#countPattern();
    return { kind: "run", name: this.advance().text, line, column };
  }

  #countPattern(): void {
    if (++this.#patterns > MOST_PATTERNS)
      throw new RuleFault(
        `A clause's patterns may have ${MOST_PATTERNS} entries at most.`,
        this.next,
        "too-large",
      );
  }

  #pattern(): Pattern {
    const { text, line, column } = this.next;
    this.#countPattern();
    if (text === "...")
      throw new RuleFault("A run stands inside a row, as in (a, ...r).", this.next);
    if (this.take("(")) {
      const { items, isRow } = this.row(() => this.#element());
      const [only] = items;
      return only && !isRow && only.kind !== "run"
        ? only
        : { kind: "row", elements: items, line, column };
    }
    const sign = this.take("-") ? -1n : 1n;
    return sign < 0n || /^\d/.test(text)
      ? { kind: "number", value: sign * this.number(), line, column }
      : { kind: "name", name: this.name().text, line, column };
  }

  #expression(level = 0): Expression {
    const operators = LEVELS[level];
    if (operators === undefined) return this.#signed();
    if (operators[0] === "not") {
      const not = this.take("not");
      return not
        ? apply(not, [this.nested(() => this.#expression(level))])
        : this.#expression(level + 1);
    }
    let left = this.#expression(level + 1);
    if (operators === COMPARISONS && this.next.text === "not" && this.peek(1) === "in")
      return apply(this.advance(), [apply(this.advance(), [left, this.#expression(level + 1)])]);
    for (let count = 0; operators.includes(this.next.text); count++) {
      if (count > 0 && operators === COMPARISONS)
        throw new RuleFault('Comparisons do not chain. Join two with "and".', this.next);
      left = apply(this.advance(), [left, this.#expression(level + 1)]);
    }
    return left;
  }

  #signed(): Expression {
    const minus = this.take("-");
    if (minus) return apply({ ...minus, text: "neg" }, [this.nested(() => this.#signed())]);
    let base = this.#atom();
    for (let bracket = this.take("["); bracket; bracket = this.take("[")) {
      base = apply({ ...bracket, text: "[]" }, [base, this.nested(() => this.#expression())]);
      this.expect("]", '"]"');
    }
    const caret = this.take("^");
    return caret ? apply(caret, [base, this.nested(() => this.#signed())]) : base;
  }

  #atom(): Expression {
    const { text, line, column } = this.next;
    if (text === "[")
      throw new RuleFault(
        '"[" picks an entry, as in r[0]. Write { instead for a set, or ( for a row.',
        this.next,
      );
    if (this.take("{"))
      return {
        kind: "set",
        operands: this.listUntil("}", () => this.#expression()),
        line,
        column,
      };
    if (this.take("(")) {
      const { items, isRow } = this.row(() => this.#entry());
      const [only] = items;
      return only && !isRow && only.kind !== "spread"
        ? only
        : { kind: "row", operands: items, line, column };
    }
    if (/^\d/.test(text)) {
      const value = this.number();
      const next = this.next;
      if (next.text === "to")
        throw new RuleFault(`Write a range with two dots, as in ${text}..4.`, next);
      if ((isName(next) && next.text !== "score" && next.text !== "else") || next.text === "(")
        throw new RuleFault(`Write * to multiply, as in ${text}*n.`, next);
      return { kind: "number", value, line, column };
    }
    const name = this.name("a number, a name or a bracket");
    return this.take("(")
      ? apply(
          name,
          this.listUntil(")", () => this.#entry()),
        )
      : { kind: "name", name: text, line, column };
  }

  /** In brackets there may also be `...r`, or, by itself, `e for x in r`. */
  #entry(): Expression {
    const { line, column } = this.next;
    const isFirst = this.peek(-1) === "(";
    if (this.take("...")) return { kind: "spread", row: this.#expression(), line, column };
    const entry = this.#expression();
    if (!isFirst || this.next.text !== "for") return entry;
    const qualifiers = this.#qualifiers();
    if (this.peek(0) !== ")") this.unexpected('"for", "if" or ")"');
    return { kind: "comprehension", entry, qualifiers, line, column };
  }
}

function apply({ text, line, column }: Token, operands: readonly Expression[]): Expression {
  return { kind: "apply", name: text, operands, line, column };
}
