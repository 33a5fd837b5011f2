import type { Budget } from "../base/budget";
import type { Random } from "../base/random";
import { ok, type Result, unwrap } from "../base/result";
import type { Line } from "../notation/line";
import { NO_MOVE_LEFT } from "../reasons/reasons";
import { type MoveList, mapped } from "../rules/moves";
import { type Position, RuledPosition } from "../rules/position";
import type { Game } from "../rules/rules";
import { finalOutcome, readState } from "../rules/state";
import type { Analysis, Guarantee, Solver, Summands } from "./analysis";
import { type Component, componentsByRules, optionsByRules } from "./components";
import { MisereSearch } from "./misere-search";
import { mappedSummands } from "./nim-sum";
import type { Solvable, SolvableGame, Valued } from "./solvable";

/** Writing out a long move costs more than finding it. */
const CHARACTERS_PER_STEP = 32;

export interface RegisteredSolver {
  readonly game: Game;
  readonly strategies: readonly string[];
  read(line: Line): Result<SolvableGame>;
}

export function registerSolver<State, Move>(solver: Solver<State, Move>): RegisteredSolver {
  return {
    game: solver.rules.game,
    strategies: Object.keys(solver.strategies ?? {}),
    read(line) {
      const state = readState(solver.rules, line);
      if (!state.ok) return state;
      return ok(
        new SolvableState(solver, state.value, line.misere ? new MisereSearch() : undefined),
      );
    },
  };
}

class SolvableState<State, Move> implements SolvableGame {
  readonly position: Position;
  readonly tabulate: Solvable["tabulate"];
  readonly #solver: Solver<State, Move>;
  readonly #state: State;
  /** Only under misère. The positions that follow share it, and so what it has found. */
  readonly #search: MisereSearch | undefined;
  /** Kept, since a move in a sum leaves all its other parts as they were. */
  #valued: Valued | undefined;

  constructor(solver: Solver<State, Move>, state: State, search: MisereSearch | undefined) {
    this.position = new RuledPosition(solver.rules, state, search !== undefined);
    this.tabulate = solver.tabulate?.bind(solver, state);
    this.#solver = solver;
    this.#state = state;
    this.#search = search;
  }

  analyse(budget: Budget, wantsValue = false): Analysis<string> {
    if (this.#hasEnded(budget)) return this.#finished();
    if (this.#search === undefined)
      return this.#inText(this.#solver.analyse(this.#state, budget, wantsValue));
    const byTheorem = this.#solver.analyseMisere?.(this.#state, budget);
    return byTheorem
      ? this.#inText(byTheorem)
      : this.#search.analyse(this.components(budget), (share) => this.options(share), budget);
  }

  valued(budget: Budget): Valued {
    this.#valued ??= this.#findValue(budget);
    return this.#valued;
  }

  #findValue(budget: Budget): Valued {
    const analysis = this.analyse(budget, true);
    const value = analysis.grundy ?? analysis.findGrundy?.(budget);
    if (value === undefined) throw new TypeError(`${this.position.game.title} gave no value.`);
    const whole: Summands<string> = {
      values: [value],
      movesIn: (_, wanted, share) =>
        wanted === 0n
          ? analysis.winningMoves(share)
          : (analysis.movesTo?.(wanted, share) ?? this.#valueEachMove(wanted, share)),
    };
    return { value, whole, apart: analysis.summands ?? whole, reasons: analysis.reasons };
  }

  moves(budget: Budget): MoveList<string> {
    const { rules } = this.#solver;
    return mapped(rules.moves(this.#state, budget.charge), rules.writeMove);
  }

  after(move: string): SolvableGame {
    const { rules } = this.#solver;
    const next = unwrap(rules.play(this.#state, unwrap(rules.readMove(move))));
    return new SolvableState(this.#solver, next, this.#search);
  }

  guarantee(budget: Budget): Guarantee {
    const [solver, state] = [this.#solver, this.#state];
    if (this.#hasEnded(budget)) return { seat: "either" };
    if (this.#search === undefined) {
      if (solver.guarantee !== undefined) return solver.guarantee(state, budget);
      solver.analyse(state, budget);
      return { seat: "either" };
    }
    const own = solver.misereGuarantee?.(state, budget);
    if (own !== undefined) return own;
    if (solver.analyseMisere?.(state, budget) === undefined)
      this.#search.exploreAll(this.components(budget), budget);
    return { seat: "either" };
  }

  valuesLimit(budget: Budget): string | undefined {
    const limit = this.#solver.valuesLimit?.(this.#state, budget);
    if (limit !== undefined) return limit;
    const guarantee = this.guarantee(budget);
    if (guarantee.seat !== "either") return guarantee.because;
    this.analyse(budget).findGrundy?.(budget);
    return undefined;
  }

  meetsFerguson(budget: Budget): boolean {
    return this.#solver.meetsFerguson?.(this.#state, budget) === true;
  }

  components(budget: Budget): Component[] {
    return this.#componentsOf(this.#state, budget);
  }

  *options(budget: Budget): Generator<[string, Component[]]> {
    for (const [move, next] of this.#options(budget))
      yield [this.#solver.rules.writeMove(move), this.#componentsOf(next, budget)];
  }

  vet(budget: Budget, hasBot: boolean): void {
    this.#solver.vet?.(this.#state, budget, hasBot);
  }

  follow(strategy: string, random: Random): string | undefined {
    const move = this.#solver.strategies?.[strategy]?.(this.#state, random);
    return move === undefined ? undefined : this.#solver.rules.writeMove(move);
  }

  #hasEnded(budget: Budget): boolean {
    const { rules, setupSteps } = this.#solver;
    budget.spend(setupSteps?.(this.#state) ?? 0);
    return rules.hasEnded?.(this.#state, budget.charge) ?? this.position.ending !== undefined;
  }

  #options(budget: Budget): Iterable<[Move, State]> {
    const { rules, options } = this.#solver;
    return options?.(this.#state, budget) ?? optionsByRules(rules, this.#state, budget);
  }

  #componentsOf(state: State, budget: Budget): Component[] {
    const { rules, setupSteps, components = componentsByRules(rules) } = this.#solver;
    budget.spend(setupSteps?.(state) ?? 0);
    return components(state, budget);
  }

  *#valueEachMove(wanted: bigint, budget: Budget): Generator<string> {
    for (const [move, next] of this.#options(budget)) {
      if (new SolvableState(this.#solver, next, undefined).valued(budget).value === wanted)
        yield this.#solver.rules.writeMove(move);
    }
  }

  #inText(analysis: Analysis<Move>): Analysis<string> {
    const { bestMove, winningMoves, movesTo, summands } = analysis;
    return {
      ...analysis,
      bestMove: bestMove === undefined ? undefined : this.#solver.rules.writeMove(bestMove),
      winningMoves: (budget) =>
        analysis.outcome === "win" ? this.#written(() => winningMoves(budget), budget) : [],
      summands:
        summands && mappedSummands(summands, (moves, budget) => this.#written(() => moves, budget)),
      movesTo: movesTo && ((value, budget) => this.#written(() => movesTo(value, budget), budget)),
    };
  }

  *#written(moves: () => Iterable<Move>, budget: Budget): Generator<string> {
    for (const move of moves()) {
      const text = this.#solver.rules.writeMove(move);
      yield text;
      budget.spend(Math.floor(text.length / CHARACTERS_PER_STEP));
    }
  }

  #finished(): Analysis<string> {
    const { rules } = this.#solver;
    const misere = this.#search !== undefined;
    const { allowsMisere, partisan } = this.position.game;
    return {
      outcome: finalOutcome(rules, this.#state, misere),
      grundy: misere || !allowsMisere || partisan ? undefined : 0n,
      margin: rules.lead?.(this.#state),
      winningMoves: () => [],
      reasons: () => [NO_MOVE_LEFT],
    };
  }
}
