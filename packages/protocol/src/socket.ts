import type { z } from "zod";
import type { Arena, ArenaView } from "./arenas";
import type { ClassView, PupilCard } from "./classes";
import type { Duel, Starter } from "./duels";
import type { Ack } from "./errors";
import type { MatchEvent } from "./events";
import type { Me } from "./http";
import type { Lobby, Presence, Reaction } from "./live";
import type { LobbyChanges } from "./lobby-changes";
import type { Match, Seat } from "./match";
import type { COMMAND_SCHEMAS } from "./schemas";

export type Command = keyof typeof COMMAND_SCHEMAS;

export type Payload<Name extends Command> = z.infer<(typeof COMMAND_SCHEMAS)[Name]>;

/** What each command is acknowledged with, beside `ok`. */
export interface Replies extends Record<Command, object> {
  "match:create": { match: Match; seat: Seat };
  "match:join": { match: Match; seat: Seat };
  "match:choose": { version: number };
  /** `seat` is the watcher's own, if they have one. */
  "match:watch": { match: Match; seat: Seat | null; presence: Presence };
  "match:move": { version: number };
  "match:resign": { version: number };
  "match:abort": { version: number };
  "match:claim": { version: number };
  "match:takeback": { version: number };
  "match:answer-takeback": { version: number };
  /** `next` is the new match, once both have asked. */
  "match:rematch": { version: number; next?: string };
  "class:open": { id: string };
  /** `fixedName` is the name that the teacher gave, if it stays in place of the one sent. */
  "class:join": { id: string; fixedName?: string };
  "class:view": { view: ClassView };
  "class:play": { match: string };
  "class:link": { secret: string };
  "class:invite": { secret: string };
  /** In the order of the names. An `existing` pupil of that name was in the class already, and keeps their results. */
  "class:enrol": { pupils: (PupilCard & { existing?: true })[] };
  "class:card": { pupils: PupilCard[] };
  "class:ask": { question: string };
  "class:assign": { assignment: string };
  "class:attempt": { match: string };
  "duel:create": { duel: Duel; seat: Seat };
  "duel:join": { duel: Duel; seat: Seat };
  /** `first` is the watcher's own choice, if they have made it. */
  "duel:watch": { duel: Duel; seat: Seat | null; first?: Starter | undefined };
  "duel:choose": { duel: Duel };
  "duel:leave": { duel: Duel };
  "duel:rematch": { duel: Duel };
  "arena:create": ArenaView;
  "arena:watch": ArenaView;
  "arena:join": ArenaView;
  "arena:pause": ArenaView;
  "arena:cancel": ArenaView;
  "lobby:watch": { lobby: Lobby };
  "lobby:pair": { match: Match; seat: Seat };
}

export type ClientEvents = {
  [Name in Command]: (
    payload: Payload<Name>,
    acknowledge: (ack: Ack<Replies[Name]>) => void,
  ) => void;
};

export interface ServerEvents {
  "match:event": (event: MatchEvent) => void;
  /** A name is not part of a match's history, so this has no version. */
  "match:renamed": (news: { id: string; seat: Seat; name: string }) => void;
  "match:presence": (news: Presence & { id: string }) => void;
  "match:reaction": (news: { id: string; seat: Seat; phrase: Reaction }) => void;
  /** You were renamed or have signed up, perhaps on another device. */
  "me:changed": (news: Me) => void;
  /** Whole, whenever it changes. Pass over one whose version is not the latest that you have. */
  "duel:state": (duel: Duel) => void;
  /** Whole, at most once a second. */
  "arena:state": (arena: Arena) => void;
  /** To each of the two players' sockets. It can be lost, so `me.duel` says the same. */
  "arena:paired": (news: { id: string; duel: string }) => void;
  "class:changed": (news: { id: string }) => void;
  "lobby:state": (lobby: Lobby) => void;
  "lobby:changes": (changes: LobbyChanges) => void;
  /** Answer at once: the time that it takes is the lag that your clock is refunded. */
  "lag:probe": (answer: () => void) => void;
}
