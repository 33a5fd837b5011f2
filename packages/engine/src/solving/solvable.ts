import type { Budget } from "../base/budget";
import type { Random } from "../base/random";
import type { Reason } from "../reasons/reasons";
import type { MoveList } from "../rules/moves";
import type { Position } from "../rules/position";
import type { Analysis, Guarantee, HeapTable, Summands } from "./analysis";
import type { Component } from "./components";

/** A position together with its solver, with moves as text. */
export interface Solvable {
  readonly position: Position;
  analyse(budget: Budget, wantsValue?: boolean): Analysis<string>;
  /** The position's moves, with the work of counting them charged. */
  moves(budget: Budget): MoveList<string>;
  /** The position after a legal move in canonical text. */
  after(move: string): Solvable;
  /** Throws `OutOfReach` where the position is too costly for one. */
  guarantee(budget: Budget): Guarantee;
  vet(budget: Budget, hasBot: boolean): void;
  readonly tabulate: ((last: number, budget: Budget) => HeapTable) | undefined;
  /** The move of one of the game's named strategies. */
  follow(strategy: string, random: Random): string | undefined;
}

/** A position of one game, with what a sum needs of it as a part. */
export interface SolvableGame extends Solvable {
  after(move: string): SolvableGame;
  /** In normal play. Throws `OutOfReach` if the value cannot be found. */
  valued(budget: Budget): Valued;
  /** Why the values of the positions that can follow may be out of reach, if they may. */
  valuesLimit(budget: Budget): string | undefined;
  meetsFerguson(budget: Budget): boolean;
  components(budget: Budget): Component[];
  /** Each move, with the components that it leaves. */
  options(budget: Budget): Iterable<[string, Component[]]>;
}

export interface Valued {
  readonly value: bigint;
  /** The position as one summand. */
  readonly whole: Summands<string>;
  /** Its heaps as a summand each, where it has heaps. */
  readonly apart: Summands<string>;
  reasons(budget: Budget): Reason[];
}
