import type { Guest } from "./http";
import type { MatchSummary, TimeControl } from "./match";
import type { OwnQuestion, Question } from "./questions";

export const CLASS_CODE_LENGTH = 6;
export const MOST_PUPILS = 120;
export const MOST_SETUPS = 40;
export const MOST_TEACHERS = 10;
export const LONGEST_TITLE = 80;
/** Letters and digits, without the spaces that it is printed with. */
export const CARD_LENGTH = 10;
/** A class's pages warn of its expiry for so long. */
export const EXPIRY_WARNING_DAYS = 60;
export const CLASS_ARENA = {
  minutes: { least: 1, usual: 10, most: 60 },
  clock: { initial: 120, increment: 2 },
  /** If a pupil takes longer to choose who starts, the other does. */
  secondsToChoose: 30,
} as const;

export interface Activity {
  /** Counted from 1. Each new activity, and each new round of one, is the next. */
  readonly round: number;
  readonly mode: "bot" | "pairs" | "arena";
  readonly level: string;
  /** The slug of the lesson that it comes from. */
  readonly lesson?: string | undefined;
  /** Times are in milliseconds since 1970. An activity stored in format 006 has none. */
  readonly startedAt?: number | undefined;
  readonly clock?: TimeControl | undefined;
  /** When an arena stops pairing. Matches under way are played out, and count. */
  readonly endsAt?: number | undefined;
}

interface ClassState {
  readonly id: string;
  readonly title: string | null;
  /** In which due dates are set and the download is dated, such as `Europe/London`. */
  readonly timeZone: string | null;
  /** The server's time, since a device's may be wrong. */
  readonly now: number;
  /** When the class will be deleted, unless a teacher opens it first. */
  readonly expiresAt: number;
  readonly paused: boolean;
  /** Whether the class's pages show hints and explanations. */
  readonly revealed: boolean;
  readonly activity: Activity | null;
  /** When the question that is up was asked, or else when this round began. Null if there is neither, or an older version stored no time. */
  readonly liveSince: number | null;
}

/** A win is 2 points and a draw 1. Those level on points share a rank. */
export interface ArenaScore {
  readonly rank: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface PupilView extends ClassState {
  readonly role: "pupil";
  /** What they are called in this class, and nowhere else. */
  readonly name: string;
  /** This pupil's own numbers. */
  readonly setup: string | null;
  /** Their latest match of this round. With none, they may start one against the bot. */
  readonly match: string | null;
  readonly hasCard: boolean;
  /** While there is one, the live activity waits. */
  readonly question: OwnQuestion | null;
  /** `isReady` means that they are waiting for a partner. After each match, `class:ready` asks for the next. */
  readonly arena: (ArenaScore & { readonly isReady: boolean }) | null;
  /** How many assignments the class has, and how many of the latest they have still to finish. */
  readonly homework: { readonly set: number; readonly toDo: number };
}

/** Of the `winning` positions in which a pupil moved, how many were still winning afterwards. */
export interface Understanding {
  readonly played: number;
  readonly won: number;
  readonly winning: number;
  readonly kept: number;
}

export interface PupilStanding extends Understanding {
  /** The player who is signed in as this pupil. It changes if they move to their card, or back. */
  readonly id: string;
  /** Theirs for as long as the class lasts: "Pupil 7". */
  readonly number: number;
  readonly name: string;
  readonly hasCard: boolean;
  /** Their latest match of this round, which is one of the `boards`. */
  readonly match: string | null;
  /** They have no connection to the server, so a new round would not pair them. */
  readonly away: boolean;
}

export interface Teacher {
  readonly number: number;
  /** Null for one with no account. */
  readonly username: string | null;
  readonly isMe: boolean;
}

export interface TeacherView extends ClassState {
  readonly role: "teacher";
  readonly code: string;
  readonly locked: boolean;
  /** Whether pupils who sign in by card may play people outside the class. */
  readonly strangers: boolean;
  readonly teachers: readonly Teacher[];
  readonly question: Question | null;
  /** The standings, best first, if the activity is an arena. `pupil` is a pupil's number. */
  readonly arena: readonly (ArenaScore & { readonly pupil: number })[] | null;
  /** Where other devices can reach this server, if it listens on a network. */
  readonly addresses: readonly string[];
  readonly pupils: readonly PupilStanding[];
  /** Each pupil's latest match of this round. */
  readonly boards: readonly MatchSummary[];
  /** The position in which the most pupils threw a win away. */
  readonly stumble: { readonly setup: string; readonly pupils: number } | null;
}

export type ClassView = PupilView | TeacherView;

/** `GET /api/me/classes` */
export interface OwnClasses {
  readonly classes: readonly {
    readonly id: string;
    readonly code: string;
    readonly role: ClassView["role"];
    readonly title: string | null;
    /** A pupil's name in it. */
    readonly name: string | null;
    readonly expiresAt: number;
  }[];
}

export interface PupilCard {
  /** The player whom the card signs in. Sent with the card, as the QR code does, it is not slowed by others' guesses. */
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly card: string;
}

/** `POST /api/cards` */
export interface CardSignIn extends Guest {
  readonly class: string;
}
