import type { ActivityKind, PupilMatches, Understanding, Week } from "@lastmove/protocol";
import "../../../platform/database/schema";

declare module "../../../platform/database/schema" {
  /** Times are in milliseconds since 1970. */
  interface Schema {
    classes: ClassRow;
    class_members: MemberRow;
    class_results: ResultRow;
    /** A match whose moves are not all assessed yet, and the version up to which they are. */
    class_assessments: { match_id: string; class_id: string; assessed: number };
    class_stumbles: StumbleRow;
    class_logins: LoginRow;
    /** The SHA-256 of a secret that makes one colleague a teacher. */
    class_invitations: { class_id: string; hash: string; at: number };
    class_activities: ActivityRow;
    class_tasks: TaskRow;
    class_plays: PlayRow;
    class_scores: ScoreRow;
    /** Apart from `class_scores`, which commits of matches write without the class's lock: the two would deadlock. */
    class_chances: ScoreKey & Pick<Understanding, "winning" | "kept">;
    class_answers: AnswerRow;
    /** A pupil's latest chances at an idea, oldest first: 1 for kept and 0 for missed. */
    class_ideas: { class_id: string; pupil: number; idea: string; latest: string };
    class_weeks: { class_id: string; pupil: number; idea: string } & Week;
  }
}

export interface ClassRow {
  id: string;
  code: string;
  open_key: string;
  /** The SHA-256 of the secret in the teacher's private link. */
  link_hash: string | null;
  locked: 0 | 1;
  paused: 0 | 1;
  revealed: 0 | 1;
  /** Whether those who sign in by card may play people outside the class. */
  strangers: 0 | 1;
  title: string | null;
  time_zone: string | null;
  /** The question that is up, as JSON. */
  question: string | null;
  /** Until then, its arena may need pairing. */
  arena_until: number | null;
  /** The present activity, as JSON. */
  plan: string | null;
  /** 1 from when a round or a pause is stored until the matches have followed. */
  unstarted: 0 | 1;
  used_at: number;
}

export interface MemberRow {
  class_id: string;
  /** Who holds this place now. */
  player_id: string;
  /** In the order of joining, from 0, and never used again. Other tables call it `pupil`. */
  number: number;
  /** A teacher who gave or took an invitation. A new private link does not remove them. */
  is_colleague: 0 | 1;
  role: "teacher" | "pupil" | "removed";
  /** What a pupil is called in this class, and nowhere else. */
  name: string | null;
  named_by_teacher: 0 | 1;
  joined_at: number;
  /** Of the `winning` positions in which they moved, how many they `kept` winning. */
  winning: number;
  kept: number;
}

/** Kept up in the commits that create and finish a pupil's live matches. */
export interface ResultRow {
  class_id: string;
  player_id: string;
  played: number;
  won: number;
  /** Their latest match, its round, and how many they have had in that round. */
  match_id: string;
  round: number;
  tries: number;
  /** In an arena, when they asked for a partner after that match. */
  ready_at: number | null;
}

/** A pupil threw a win away in some position, with the move of that match and version. */
export interface StumbleRow {
  class_id: string;
  /** The first round of the activity. */
  activity: number;
  position_hash: string;
  player_id: string;
  match_id: string;
  version: number;
  /** How many pupils had gone wrong there, with this one. So the largest marks the commonest position. */
  pupils: number;
}

/** A player who may take a pupil's place: the one whom its card signs in, or one who held it before. */
export interface LoginRow {
  player_id: string;
  class_id: string;
  /** Null once a card is retired, until its player is erased. */
  pupil: number | null;
  /** Not hashed, since a teacher must be able to print it again. It opens nothing but this place. */
  card: string | null;
}

/** Anything that a class was set: a live activity, a question or homework. */
export interface ActivityRow {
  id: string;
  class_id: string;
  /** In the order of setting. */
  nth: number;
  kind: ActivityKind;
  title: string;
  at: number;
  /** For a live activity. */
  first_round: number | null;
  lesson: string | null;
  /** The rest are for homework. */
  due: number | null;
  tasks: number;
  own_numbers: 0 | 1;
  create_key: string | null;
}

/** One of a task's `variants`. A pupil gets the one that is their number modulo that count. */
export interface TaskRow {
  class_id: string;
  activity_id: string;
  task: number;
  variant: number;
  variants: number;
  setup: string;
  lesson: string | null;
  is_fresh: 0 | 1;
  /** Neither side can force a win, so a draw will do. */
  is_drawn: 0 | 1;
}

/** A pupil's seat in one match of an activity. */
export interface PlayRow {
  match_id: string;
  seat: number;
  class_id: string;
  activity_id: string;
  pupil: number;
  /** The index of the homework's task, or of the arena's setup. */
  task: number;
  at: number;
  /** What the pupil had already made of this task. */
  follows: "nothing" | "tries" | "success";
  outcome: PupilMatches["matches"][number]["outcome"];
  /** When it ended, if it did a task of homework. */
  done_at: number | null;
}

export interface ScoreKey {
  activity_id: string;
  pupil: number;
  class_id: string;
}

/** A pupil's results in one activity. */
export interface ScoreRow extends ScoreKey {
  played: number;
  won: number;
  drawn: number;
  /** When they finished the homework's last task. */
  done_at: number | null;
}

/** To the question that is up. A null move is "there is none". */
export interface AnswerRow {
  class_id: string;
  pupil: number;
  move: string | null;
  /** Null until the truth is shown, and for a move that the solver cannot settle. */
  is_right: 0 | 1 | null;
}

/** The tables that name a pupil by their number, and hold what they did. */
export const WORK_TABLES = [
  "class_plays",
  "class_scores",
  "class_chances",
  "class_answers",
  "class_ideas",
  "class_weeks",
] as const;
