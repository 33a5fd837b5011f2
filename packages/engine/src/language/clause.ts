import type { Compiler } from "./compiler";
import { Expressions } from "./expressions";
import { RuleFault } from "./fault";
import { compileHead } from "./matching";
import type { Meter, Whole } from "./numbers";
import type { Part } from "./row";
import { paidFor } from "./row-building";
import { type Kind, Scope } from "./scope";
import { type Clause, type Expression, isNamed, type Pattern } from "./syntax";

/** What a part becomes: one part, or several after a split. */
export type Pieces = readonly Part[];
/** A move that ends the game: won by the mover, or level. */
export type Goal = "win" | "draw";
export type Turn = 0 | 1;

/** Receives each move of a part. The common shapes have calls of their own, which allocate nothing. */
export interface Sink {
  one(number: Whole): void;
  two(first: Whole, second: Whole): void;
  any(into: Pieces | Goal, score: Whole): void;
}

export const MOST_PIECES = 8;

/** What the clauses of a rule share while it runs. */
export interface Runner extends Meter {
  readonly sink: Sink;
  /** Whether any clause scores. */
  readonly scores: boolean;
}

export class CompiledClause {
  /** Its result, if that ends the game. */
  goal: Goal | undefined;
  /** What each piece of its result can be: a row of that length, or something of that kind. */
  readonly results: (number | Kind)[] = [];
  readonly #clause: Clause;
  readonly #scope: Scope;
  readonly #match: (part: Part) => void;
  readonly #starts = [0];

  constructor(clause: Clause, runner: Runner) {
    const { pattern, qualifiers } = clause;
    if (pattern.kind === "number" && pattern.value === 0n)
      throw new RuleFault(
        "A plain 0 has no moves. To move from 0, put it in a row of one, as in (0,) -> (1,).",
        pattern,
      );
    this.#clause = clause;
    this.#scope = new Scope(runner, true);
    const compiler = new Expressions(this.#scope);
    this.#match = compileHead(
      compiler,
      pattern,
      qualifiers,
      () => this.#result(compiler, runner),
      this.#starts,
    );
  }

  get readsTurn(): boolean {
    return this.#scope.turnSlot !== undefined;
  }

  run(part: Part, turn: Turn): void {
    const { slots, turnSlot, meter, weight } = this.#scope;
    if (!fits(this.#clause.pattern, part)) return;
    if (turnSlot !== undefined) slots[turnSlot] = turn;
    meter.charge(weight);
    this.#match(part);
  }

  /** While it gives a move to the sink: the places of the row's entries that the move takes or changes. */
  touched(): number[] {
    const { pattern, pieces } = this.#clause;
    if (pattern.kind !== "row" || this.goal !== undefined) return [];
    const kept = pieces
      .flatMap((piece) => (piece.kind === "row" ? piece.operands : [piece]))
      .map((item) => (item.kind === "spread" ? item.row : item));
    const placesOf = (isTouched: (element: Pattern) => boolean): number[] =>
      pattern.elements.flatMap((element, index) => {
        const [from = 0, to = 0] = this.#starts.slice(index);
        return isTouched(element)
          ? Array.from({ length: to - from }, (_, step) => from + step)
          : [];
      });
    const changed = placesOf(
      (element) => !("name" in element && kept.some((item) => isNamed(item, element.name))),
    );
    // A move that only reorders entries touches those that it names.
    return changed.length > 0 ? changed : placesOf(({ kind }) => kind !== "run");
  }

  /** A negative number is not a move. Nor is a row that holds one, unless the rule scores. */
  #result(compiler: Compiler, runner: Runner): () => void {
    const { pieces, score: points } = this.#clause;
    const [first, second] = pieces;
    if (pieces.length > MOST_PIECES)
      throw new RuleFault(`A move may leave ${MOST_PIECES} parts at most.`, first, "too-large");
    const goal = (["win", "draw"] as const).find(
      (name) => !second && isNamed(first, name) && !this.#scope.has(name),
    );
    const score = points ? compiler.number(points) : () => 0;
    this.goal = goal;
    if (goal !== undefined) return () => runner.sink.any(goal, score());

    this.results.push(...pieces.map((piece) => lengthOf(piece) ?? compiler.kindOf(piece)));
    if (
      !runner.scores &&
      first &&
      pieces.length <= 2 &&
      this.results.every((kind) => kind === "number")
    )
      return numbersResult(runner, compiler.number(first), second && compiler.number(second));
    const parts = pieces.map((piece) => compiler.part(piece));
    if (pieces.length > 1) this.#scope.weight += pieces.filter(({ kind }) => kind !== "row").length;
    const isNegative = (part: Part): boolean =>
      typeof part === "object" ? part.mayBeNegative && !runner.scores : part < 0;
    const [only] = parts;
    if (only && second === undefined) {
      return () => {
        const part = paidFor(only(), runner);
        if (!isNegative(part)) runner.sink.any([part], score());
      };
    }
    return () => {
      const into = parts.map((part) => paidFor(part(), runner));
      if (!into.some(isNegative)) runner.sink.any(into, score());
    };
  }
}

function numbersResult(
  runner: Runner,
  first: () => Whole,
  second: (() => Whole) | undefined,
): () => void {
  if (second === undefined) {
    return () => {
      const number = first();
      if (number >= 0)
        runner.sink.one(typeof number === "number" ? number : paidFor(number, runner));
    };
  }
  return () => {
    const a = first();
    const b = second();
    if (a < 0 || b < 0) return;
    if (typeof a === "number" && typeof b === "number") runner.sink.two(a, b);
    else runner.sink.two(paidFor(a, runner), paidFor(b, runner));
  };
}

function lengthOf(piece: Expression): number | undefined {
  return piece.kind === "row" && piece.operands.every(({ kind }) => kind !== "spread")
    ? piece.operands.length
    : undefined;
}

/** Whether the part is of the pattern's kind and length. */
export function fits(pattern: Pattern, part: Part): boolean {
  if (pattern.kind !== "row" || typeof part !== "object")
    return pattern.kind !== "row" && typeof part !== "object";
  let singles = 0;
  for (const { kind } of pattern.elements) if (kind !== "run") singles++;
  return singles < pattern.elements.length ? part.length >= singles : part.length === singles;
}
