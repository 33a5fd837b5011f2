import type { Problem } from "@lastmove/engine";
import { useMemo } from "react";
import type { Experiment } from "@/data/solver/experiment";
import type { Answers } from "@/data/solver/jobs";
import { readSource } from "@/data/solver/lab-source";
import { type SolverState, useSolver } from "@/data/solver/useSolver";
import { type Settings, tableSize } from "./settings";
import { type Advice, adviceOn, positionAt } from "./start";
import { useDebounced } from "./useDebounced";

const SECONDS_FOR_A_VERDICT = 10;

interface Questions {
  readonly rule: string;
  readonly isTableFirst: boolean;
  readonly fault?: Problem;
  readonly advice?: Advice | undefined;
  readonly experiment?: Experiment | undefined;
  readonly setup?: string | undefined;
}

interface Findings extends Partial<Omit<Questions, "fault">> {
  readonly fault: Problem | undefined;
  readonly table: SolverState<Answers["lab"]>;
  readonly verdict: SolverState<Answers["start"]>;
}

function questionsIn(settings: Settings): Questions {
  const { rule, start, misere } = settings;
  const read = readSource(rule, misere);
  if (!read.ok) return { rule, isTableFirst: true, fault: read.error };
  const source = read.value;
  const position = positionAt(source, start);
  return {
    rule,
    isTableFirst: source.isTableFirst,
    advice: adviceOn(source, rule, start),
    experiment: source.table && { text: rule, misere, last: tableSize(source, settings).last },
    // "The game is over" would mislead someone who has counted up from a plain 0.
    setup: position && !(position.ending && position.caveat) ? source.setupAt(start) : undefined,
  };
}

/** What the solver makes of the settings, once typing has paused. */
export function useFindings(settings: Settings): Findings {
  const settled = useDebounced(settings);
  const questions = useMemo(() => settled && questionsIn(settled), [settled]);
  const { experiment, setup, isTableFirst } = questions ?? {};
  const start =
    setup === undefined
      ? undefined
      : ({ kind: "start", setup, seconds: SECONDS_FOR_A_VERDICT } as const);

  // The worker takes one job at a time, in the order asked, so the main result is asked for first.
  const early = useSolver(isTableFirst ? undefined : start);
  const table = useSolver(
    experiment && early.state !== "working" ? { kind: "lab", ...experiment } : undefined,
  );
  const late = useSolver(isTableFirst && table.state !== "working" ? start : undefined);
  const verdict = isTableFirst ? late : early;

  const [failure] = [table.answer, verdict.answer].flatMap((answer) =>
    answer?.ok === false ? answer.error : [],
  );
  return { ...questions, fault: questions?.fault ?? failure, table, verdict };
}
