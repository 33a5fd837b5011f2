import { RecentCache } from "../base/recent-cache";
import type { Result } from "../base/result";
import { figure } from "../base/words";
import type { Amounts } from "../notation/lists";
import type { Charge } from "../rules/rules";
import { constantAmounts } from "./amounts";
import { CompiledClause, fits, type Runner, type Sink, type Turn } from "./clause";
import { catchRuleFault, RuleFault, TooManySteps } from "./fault";
import { Parser } from "./parse";
import { type Part, writeBriefly } from "./row";
import type { Clause, Pattern } from "./syntax";
import { tokenise, writeTokens } from "./tokens";

/** One step of a budget pays for this many of a rule. */
export const RULE_STEPS_PER_STEP = 16;
/** A run pays its budget whenever it owes so many. */
const STEPS_ON_CREDIT = 1_024;
const NO_SINK: Sink = { one() {}, two() {}, any() {} };

/** How a part's moves are asked for. */
export interface Run {
  /** The most steps that it may take. */
  readonly limit: number;
  readonly turn?: Turn | undefined;
  readonly charge?: Charge | undefined;
}

function namesIn(pattern: Pattern | undefined): string[] {
  const elements = pattern?.kind === "row" ? pattern.elements : [pattern];
  const names = elements.flatMap((element) => (element?.kind === "name" ? element.name : []));
  return names.length === elements.length ? names : [];
}

/** A rule, ready to run. It is interpreted: nothing in it is ever handed to JavaScript as code. */
export class Program implements Runner {
  /** The rule on one line. */
  readonly text: string;
  readonly clauses: readonly Clause[];
  /** The lengths of the parts that it applies to, where those are fixed; 1 is also a plain number. */
  readonly lengths: readonly number[];
  readonly resultLengths: readonly number[];
  /** What its first clause calls a part's entries, if it gives each a name. */
  readonly names: readonly string[];
  /** Whether its first clause is about a row. */
  readonly isAboutRows: boolean;
  readonly scores: boolean;
  readonly wins: boolean;
  readonly draws: boolean;
  readonly readsTurn: boolean;
  /** Whether the last move decides it and both players have the same moves, so that it has Grundy values. */
  readonly hasValues: boolean;
  readonly splits: boolean;
  /** If it only ever takes one of a constant set of amounts, that set. */
  readonly amounts: Amounts | undefined;
  sink = NO_SINK;
  /** A sink sets this when it has found what it wanted. */
  isDone = false;
  readonly #compiled: readonly CompiledClause[];
  #running: CompiledClause | undefined;
  #steps = 0;
  #paid = 0;
  #limit = 10_000;
  #payer: Charge | undefined;

  constructor(source: string) {
    const tokens = tokenise(source);
    const clauses = new Parser(tokens).rule();
    this.text = writeTokens(tokens);
    this.clauses = clauses;
    this.scores = clauses.some(({ score }) => score !== undefined);
    const compiled = clauses.map((clause) => new CompiledClause(clause, this));
    this.#compiled = compiled;
    const lengths = clauses.flatMap(({ pattern }) => {
      if (pattern.kind !== "row") return 1;
      return pattern.elements.some(({ kind }) => kind === "run") ? [] : pattern.elements.length;
    });
    this.lengths = [...new Set(lengths)];
    this.resultLengths = compiled.flatMap(({ results }) =>
      results.flatMap((kind) => (typeof kind === "number" ? kind : kind === "row" ? [] : 1)),
    );
    this.names = namesIn(clauses[0]?.pattern);
    this.isAboutRows = clauses[0]?.pattern.kind === "row";
    this.wins = compiled.some(({ goal }) => goal === "win");
    this.draws = compiled.some(({ goal }) => goal === "draw");
    this.readsTurn = compiled.some(({ readsTurn }) => readsTurn);
    this.hasValues = !(this.scores || this.wins || this.draws || this.readsTurn);
    this.splits = clauses.some(({ pieces }) => pieces.length > 1);
    this.amounts = this.hasValues ? constantAmounts(clauses, this) : undefined;
  }

  /** Whether a clause applies to parts of this shape, or a move may leave one. */
  knows(part: Part): boolean {
    const shapes = typeof part === "object" ? ["either", "row", part.length] : ["either", "number"];
    return (
      this.clauses.some(({ pattern }) => fits(pattern, part)) ||
      this.#compiled.some(({ results }) => results.some((shape) => shapes.includes(shape)))
    );
  }

  charge(steps: number): void {
    this.#steps += steps;
    if (this.#steps > this.#limit)
      throw new TooManySteps(
        `Listing the moves takes over ${figure(this.#limit)} steps.`,
        undefined,
        "too-large",
      );
    if (this.#steps - this.#paid >= STEPS_ON_CREDIT) this.#pay();
  }

  #pay(): void {
    const owed = this.#steps - this.#paid;
    this.#paid = this.#steps;
    this.#payer?.(owed / RULE_STEPS_PER_STEP);
  }

  /** Gives every move of the part to the sink, which must not run the program itself. Returns the steps taken. */
  run(part: Part, sink: Sink, how: Run): number {
    this.isDone = false;
    return part === 0 ? 0 : this.runEvenAtZero(part, sink, how);
  }

  runEvenAtZero(part: Part, sink: Sink, { limit, turn = 0, charge }: Run): number {
    this.#payer = charge;
    this.sink = sink;
    this.isDone = false;
    this.#limit = limit;
    this.#steps = 0;
    this.#paid = 0;
    try {
      for (const clause of this.#compiled) {
        if (this.isDone) break;
        this.#running = clause;
        clause.run(part, turn);
      }
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error;
      const Fault = error instanceof TooManySteps ? TooManySteps : RuleFault;
      throw new Fault(
        `${error.message} That is at ${writeBriefly(part)}.`,
        undefined,
        error.problem.code,
      );
    }
    this.#pay();
    return this.#steps;
  }

  /** For a sink: the places of the entries that the move just given takes or changes. */
  touched(): number[] {
    return this.#running?.touched() ?? [];
  }
}

const programs = new RecentCache<Result<Program>>();

export function readRule(source: string): Result<Program> {
  return programs.get(source, () => catchRuleFault(() => new Program(source)));
}
