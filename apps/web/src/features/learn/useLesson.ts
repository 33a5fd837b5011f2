import type { Flaw, Lesson } from "@lastmove/course/lesson";
import { useState } from "react";

/** What is on the board. */
export type Activity = { readonly setup: string } & (
  | { readonly kind: "problem" | "fresh" }
  /** The small case of the setup `of`. */
  | { readonly kind: "small"; readonly of: string }
  | { readonly kind: "flaw"; readonly flaw: Flaw }
);

/** How far the learner has come in this visit to a lesson. */
export interface LessonState {
  readonly lesson: Lesson;
  /** The warm-ups, then the main problem. */
  readonly problems: readonly string[];
  readonly activity: Activity;
  /** How many times an activity has been started. */
  readonly round: number;
  readonly showsProof: boolean;
  readonly refuted: readonly Flaw[];
  begin(activity: Activity): void;
  /** Starts the final test, with new numbers each time so that an answer cannot be memorised. */
  beginFresh(): void;
  showProof(): void;
  refute(flaw: Flaw): void;
}

export function useLesson(lesson: Lesson): LessonState {
  const problems = [...(lesson.warmUps ?? []), lesson.setup];
  const [{ activity, round }, setBoard] = useState<{ activity: Activity; round: number }>({
    activity: { kind: "problem", setup: problems[0] ?? lesson.setup },
    round: 0,
  });
  const [showsProof, setShowsProof] = useState(false);
  const [refuted, setRefuted] = useState<readonly Flaw[]>([]);

  const begin = (chosen: Activity): void => setBoard({ activity: chosen, round: round + 1 });

  return {
    lesson,
    problems,
    activity,
    round,
    showsProof,
    refuted,
    begin,
    beginFresh: () => begin({ kind: "fresh", setup: lesson.fresh(Math.random) }),
    showProof: () => setShowsProof(true),
    refute: (flaw) => setRefuted([...refuted, flaw]),
  };
}
