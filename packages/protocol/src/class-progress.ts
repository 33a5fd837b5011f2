/** A pupil's level is judged from their latest chances only, so that it follows them as they learn. */
export const LEVEL_RULE = {
  latestChances: 40,
  fewestChances: 6,
  /** The share of chances kept that is secure, and that below which a pupil needs help. */
  secure: 0.85,
  needsHelp: 0.6,
} as const;

/** A chance is a turn with a winning move, a choice of who starts, or a question to the room. */
export interface Chances {
  readonly chances: number;
  readonly kept: number;
}

export interface IdeaProgress extends Chances {
  readonly level: "secure" | "learning" | "needs-help" | "too-little";
  /** How the newer half of those chances compares with the older, where they clearly differ. */
  readonly trend: "up" | "down" | null;
}

/** By the slug of the idea's chapter. An idea that the pupil has not met is left out. */
export type ByIdea<Value> = Readonly<Record<string, Value>>;

/** `GET /api/classes/:id/progress`, for a teacher */
export interface ClassProgress {
  readonly pupils: readonly {
    readonly number: number;
    readonly name: string;
    readonly ideas: ByIdea<IdeaProgress>;
  }[];
}

export interface Week extends Chances {
  /** Its Monday, as `2027-01-04`. */
  readonly week: string;
}

export type ActivityKind = "bot" | "pairs" | "arena" | "question" | "homework";

/** What one pupil did in one activity. A question counts as played if they answered, and won if rightly. */
export interface ActivityResult {
  readonly id: string;
  readonly kind: ActivityKind;
  readonly title: string;
  readonly at: number;
  readonly played: number;
  readonly won: number;
  readonly winning: number;
  readonly kept: number;
  readonly homework?: { readonly due: number | null; readonly doneAt: number | null };
}

/** `GET /api/classes/:id/pupils/:pupil`, for a teacher. `:pupil` is the pupil's number. */
export interface PupilReport {
  readonly number: number;
  readonly name: string;
  /** The weeks are oldest first, and only those with a chance. */
  readonly ideas: ByIdea<IdeaProgress & { readonly weeks: readonly Week[] }>;
  /** The latest, newest first. Homework is there even if they have not begun it. */
  readonly activities: readonly ActivityResult[];
}

/** `GET /api/classes/:id/pupils/:pupil/:activity`, for a teacher: each match to replay, oldest first. */
export interface PupilMatches {
  readonly matches: readonly {
    readonly match: string;
    /** Of the task, in homework. */
    readonly index: number;
    readonly at: number;
    readonly outcome: "playing" | "won" | "drawn" | "lost" | "called-off";
  }[];
}
