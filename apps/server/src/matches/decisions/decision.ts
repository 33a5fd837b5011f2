/** What each command does to a match is decided by a pure function. `Matches` queues it and commits. */
import { fail } from "@lastmove/engine";
import type { Answer, Created, Happening, Joined, Player, Seat } from "@lastmove/protocol";
import type { MatchRecord } from "../record";

/** What a decision may know of the world outside the log. */
export interface Moment {
  /** By the service clock. */
  readonly now: number;
  /** Whether the match is in a class that its teacher has paused. */
  readonly isPaused: boolean;
  /** The round trip to the seat's player, as the server last measured it. */
  lagOf(seat: Seat): number;
}

/** The first events of a match, each with the player whom it seats. */
export interface Opening {
  readonly id: string;
  readonly steps: readonly {
    readonly happening: Created | Joined;
    readonly playerId: string | undefined;
  }[];
}

/** With a guest, both seats are taken from the start. */
export function openingOf(
  id: string,
  created: Created,
  creatorId: string | undefined,
  guest?: Player,
): Opening {
  const opener = { happening: created, playerId: creatorId };
  if (guest === undefined) return { id, steps: [opener] };
  const joined: Joined = { type: "joined", name: guest.name, first: created.first };
  return { id, steps: [opener, { happening: joined, playerId: guest.id }] };
}

export type Decision =
  /** Something new; the id of the player whom it seats; a match that begins in the same commit. */
  | { readonly happening: Happening; readonly playerId?: string; readonly begins?: Opening }
  /** Nothing to do, as for a repeat of the command that made this version. */
  | { readonly done: number };

export type Decide = (record: MatchRecord, moment: Moment) => Answer<Decision>;

export const PAUSED = fail("not-allowed", "The teacher has paused the class.");
export const MATCH_OVER = fail("match-over", "The match is over.");
