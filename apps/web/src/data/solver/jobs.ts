import type { FreshWish, Result } from "@lastmove/engine";
import type { Judgement, PuzzleWish, Verdict } from "@lastmove/engine/solver";
import type { Experiment, LabResult } from "./experiment";

/** What a page can ask of the solver's worker. */
export interface Jobs {
  /** Who wins, with one winning move and the reasons. */
  outline: { setup: string; seconds?: number; grundy?: boolean };
  /** With every winning move, and the replies in a lost position. */
  verdict: { setup: string };
  move: { setup: string; level: string };
  puzzle: PuzzleWish;
  daily: { day: number };
  fresh: FreshWish & { most: number };
  /** As `outline`, but a rule's fault comes as a failure. */
  start: { setup: string; seconds: number };
  lab: Experiment;
  guess: Experiment & { guess: string };
}

export interface FullVerdict extends Verdict {
  readonly drawingMoves: readonly string[];
}

export interface Answers extends Record<keyof Jobs, unknown> {
  /** A rule's fault shows only when it is run; it comes as a verdict of `unknown` that says what is wrong. */
  outline: Verdict;
  verdict: FullVerdict;
  move: string;
  puzzle: string;
  daily: string;
  fresh: readonly string[];
  start: Result<Verdict>;
  lab: Result<LabResult>;
  guess: Result<Judgement>;
}

export type Job<Kind extends keyof Jobs = keyof Jobs> = { readonly kind: Kind } & Jobs[Kind];

export type Report = { readonly steps: number } | { readonly answer: unknown };
