import type { ClassView } from "@lastmove/protocol";
import { useState } from "react";
import { dayAndTime, dayWords } from "../common/calendar";

/** A lesson that runs over midnight in the class's zone is still on. */
const LONGEST_LESSON_MS = 6 * 60 * 60 * 1000;

type Times = Pick<ClassView, "liveSince" | "now" | "timeZone">;

/** "yesterday", if the activity or question was left on from an earlier day. */
export function dayLeftOn(times: Times): string | undefined {
  const { liveSince, now } = times;
  if (liveSince === null || now - liveSince < LONGEST_LESSON_MS) return undefined;
  const isToday = dayAndTime(liveSince, times).day === dayAndTime(now, times).day;
  return isToday ? undefined : dayWords(liveSince, times);
}

export interface LastLesson {
  readonly day: string;
  /** Until this device asks for it, Live looks as it does before a lesson. */
  readonly isShown: boolean;
  show(): void;
}

/** Undefined unless all that Live has to show is from an earlier day. */
export function useLastLesson(view: ClassView): LastLesson | undefined {
  const [shown, setShown] = useState<number | null>(null);
  const day = dayLeftOn(view);
  if (day === undefined) return undefined;
  return { day, isShown: shown === view.liveSince, show: () => setShown(view.liveSince) };
}
