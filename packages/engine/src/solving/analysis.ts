import type { Budget } from "../base/budget";
import type { Random } from "../base/random";
import type { Reason } from "../reasons/reasons";
import type { Rules } from "../rules/rules";
import type { Outcome } from "../rules/state";
import type { ComponentsOf } from "./components";

/**
 * What a solver knows of a position. Only the outcome is worked out at once; the rest is asked for,
 * under a budget of its own, and may throw `OutOfReach`.
 */
export interface Analysis<Move> {
  readonly outcome: Outcome;
  /** In normal play, when it came with the outcome. */
  readonly grundy?: bigint;
  /** Where the value is a nim-sum of several heaps' values. */
  readonly summands?: Summands<Move>;
  /** In a scoring game, the mover's final lead under best play. */
  readonly margin?: bigint;
  /** In a scoring game, a move that reaches the margin. In any other that is drawn, one that keeps the draw. */
  readonly bestMove?: Move;
  /** Every winning move, the plainest first. */
  winningMoves(budget: Budget): Iterable<Move>;
  /** The simplest true reason first. */
  reasons(budget: Budget): Reason[];
  /** Where the value does not always come with the outcome. It takes no short cut for a lost position. */
  findGrundy?(budget: Budget): bigint;
  /**
   * For sums: every move to a position of the value, which is neither 0 nor this position's own.
   * Without it each move is valued in turn, which will not do where there are 10^18.
   */
  movesTo?(value: bigint, budget: Budget): Iterable<Move>;
}

/** Heaps, regions or whole games, of which a move changes exactly one. */
export interface Summands<Move> {
  readonly values: readonly bigint[];
  /** The moves that take one of them to a value other than its own. */
  movesIn(index: number, value: bigint, budget: Budget): Iterable<Move>;
  /** The index of one that has a move. It is asked only under misère, when all values are 0. */
  movable?(): number;
}

/** Where the perfect bot can keep its promise from a start: in either seat, in one, or in none. */
export type Guarantee =
  | { readonly seat: "either" }
  | { readonly seat: "first" | "second" | "neither"; readonly because: string };

/** A fixed way to play, sound or not, that a match can select as its bot's level. */
export type Strategy<State, Move> = (state: State, random: Random) => Move;

export interface HeapTable {
  /** The Grundy values of a lone heap, from size 0. */
  readonly values: ArrayLike<number>;
  /** A period that a theorem proves for all sizes. Both figures are the smallest that fit. */
  readonly proved?: { readonly period: number; readonly preperiod: number } | undefined;
}

export interface Solver<State, Move> {
  readonly rules: Rules<State, Move>;
  /** What going over the position costs, where that can be much. It is charged before any work on it. */
  setupSteps?(state: State): number;
  /** Normal play. The position has a move. Throws `OutOfReach` rather than guess. With `wantsValue`, the value is worth some more work. */
  analyse(state: State, budget: Budget, wantsValue?: boolean): Analysis<Move>;
  /** Misère play, where a theorem covers the position and all that follow. Otherwise it is searched. */
  analyseMisere?(state: State, budget: Budget): Analysis<Move> | undefined;
  /**
   * Ferguson's condition, here and in all that follows: a position of value 0 that has a move has one
   * to value 1. A misère sum of such parts is played like misère Nim. Where the analysis has `summands`,
   * the condition is on each of them: two Nim heaps of 2 meet it apart, and not together.
   */
  meetsFerguson?(state: State, budget: Budget): boolean;
  /** For the misère search. Without it, a position is one component and has no symmetry. */
  readonly components?: ComponentsOf<State>;
  /** Each move with the state after it, where the rules would be slow to give them or would hide a fault. */
  options?(state: State, budget: Budget): Iterable<[Move, State]>;
  /** In normal play. Left out when solving a position puts all that follow from it within reach. */
  guarantee?(state: State, budget: Budget): Guarantee;
  /** Where `analyseMisere` answers without putting all that follows within reach. */
  misereGuarantee?(state: State, budget: Budget): Guarantee | undefined;
  /** Why values may be out of reach later in a match, though the `guarantee` holds and this one is found. */
  valuesLimit?(state: State, budget: Budget): string | undefined;
  /** For a game of independent heaps, the values up to size `last` under the state's options. */
  tabulate?(state: State, last: number, budget: Budget): HeapTable;
  /** For a game that `needsVetting`. Throws unless what a match can reach is sound and quick: with a bot, all of it. */
  vet?(state: State, budget: Budget, hasBot: boolean): void;
  readonly strategies?: Readonly<Record<string, Strategy<State, Move>>>;
}
