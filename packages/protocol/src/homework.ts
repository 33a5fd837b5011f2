export const MOST_TASKS = 12;
export const MOST_TRIES = 50;
export const MOST_ASSIGNMENTS = 500;
export const ASSIGNMENTS_A_PAGE = 20;

/** Times are in milliseconds since 1970. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly setAt: number;
  /** Work is still taken afterwards, and marked late. */
  readonly due: number | null;
  readonly ownNumbers: boolean;
}

/** It is done by beating the perfect bot, or by a draw where neither side can force a win. */
export interface Task {
  readonly setup: string;
  readonly lesson?: string | undefined;
  readonly fresh?: true | undefined;
}

export interface TaskResult {
  readonly tries: number;
  readonly doneAt: number | null;
  /** The latest of the tries is not over. */
  readonly isPlaying?: true | undefined;
}

export interface OwnAssignment extends Assignment {
  /** With this pupil's numbers. `match` is their latest attempt. */
  readonly tasks: readonly (Task & TaskResult & { readonly match: string | null })[];
  /** When the last task was done. */
  readonly doneAt: number | null;
}

export interface AssignmentSummary extends Assignment {
  readonly tasks: number;
  /** How many pupils have finished it, and how many of those were late. */
  readonly done: number;
  readonly late: number;
}

/**
 * `GET /api/classes/:id/homework`, newest first: `OwnAssignment` for a pupil and `AssignmentSummary` for a teacher.
 * Pass `next` as `before` for the following page.
 */
export interface Homework<Entry extends Assignment> {
  readonly assignments: readonly Entry[];
  readonly next?: number | undefined;
}

/** `GET /api/classes/:id/homework/:assignment`, for a teacher */
export interface AssignmentReport extends Assignment {
  /** With `ownNumbers`, each setup is only an example. */
  readonly tasks: readonly Task[];
  readonly pupils: readonly {
    readonly number: number;
    readonly name: string;
    readonly doneAt: number | null;
    readonly tasks: readonly TaskResult[];
  }[];
}

export function isLate(doneAt: number | null, due: number | null): boolean {
  return doneAt !== null && due !== null && doneAt > due;
}
