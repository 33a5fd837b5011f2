import { findLesson } from "@lastmove/course";
import { guidanceFor } from "@lastmove/course/guidance";
import type { Guidance } from "@lastmove/course/lesson";
import { type Position, readSetup, unwrap } from "@lastmove/engine";
import type { Task, TaskResult } from "@lastmove/protocol";

/** The server has read the setup already. */
export function startOf({ setup }: Task): Position {
  return unwrap(readSetup(setup));
}

/** A lesson's title and hints, worded for the task's own numbers. */
export function guidanceOf(task: Task): Guidance | undefined {
  const lesson = findLesson(task.lesson);
  return lesson && guidanceFor(lesson, startOf(task));
}

export function titleOf(task: Task): string {
  return task.fresh ? "A fresh game" : (guidanceOf(task)?.title ?? startOf(task).game.title);
}

export function triesWords({ tries, doneAt, isPlaying }: TaskResult): string {
  if (isPlaying && doneAt === null) return `on try ${tries}`;
  return tries === 1 ? "1 try" : `${tries} tries`;
}
