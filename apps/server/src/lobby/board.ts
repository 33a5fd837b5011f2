import type { Lobby, Presence } from "@lastmove/protocol";
import { LOBBY_ROOM, type Outlet } from "../commands/command";
import type { Listing, MatchLists } from "../matches/lists";
import type { Attendance } from "../presence/attendance";

const MOST_CHALLENGES_SHOWN = 50;
/** A featured match that stands still for this long gives way to a livelier one. */
const DULL_MS = 2 * 60 * 1000;

interface Parts {
  readonly lists: MatchLists;
  readonly attendance: Attendance;
  readonly here: Outlet;
  now(): number;
}

/** What the lobby and the watch page show. It is sent whole whenever it changes, so a lost copy is harmless. */
export class LobbyBoard {
  readonly #parts: Parts;
  /** How many connections follow it. With none, it is not worked out. */
  audience = 0;
  #featured: string | null = null;
  #lastSent = "";

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The challenges whose owners are waiting in them, the longest wait first. */
  async openChallenges(): Promise<Listing[]> {
    return (await this.#withPresence(await this.#parts.lists.challenges()))
      .filter(({ away }) => away[0] === null)
      .reverse();
  }

  async read(): Promise<Lobby> {
    const { lists, now } = this.#parts;
    const live = (await this.#withPresence(await lists.live(now()))).map((listing) => {
      const { away, spectators } = listing;
      const people = listing.playerIds.filter(
        (id, seat) => id !== undefined && away[seat] === null,
      ).length;
      return {
        summary: listing.summary,
        spectators,
        people,
        isLively: people > 0 && now() - listing.updatedAt < DULL_MS,
      };
    });
    const ranked = live.toSorted(
      (a, b) =>
        Number(b.isLively) - Number(a.isLively) ||
        b.people - a.people ||
        b.spectators - a.spectators,
    );
    const current = live.find(({ summary }) => summary.id === this.#featured);
    const stays = current !== undefined && (current.isLively || !ranked[0]?.isLively);
    if (!stays) this.#featured = ranked[0]?.summary.id ?? null;

    return {
      challenges: (await this.openChallenges())
        .slice(0, MOST_CHALLENGES_SHOWN)
        .map(({ summary }) => summary),
      // In an order that moves do not change, so that the boards of the wall keep their places.
      live: live
        .toSorted(
          (a, b) =>
            Number(b.people > 0) - Number(a.people > 0) || a.summary.id.localeCompare(b.summary.id),
        )
        .map(({ summary, spectators }) => ({ ...summary, spectators })),
      featured: this.#featured,
    };
  }

  /** For someone who has just come. What they are told may not last until the next sending, so that one always goes. */
  greet(): Promise<Lobby> {
    this.#lastSent = "";
    return this.read();
  }

  async publish(): Promise<void> {
    if (this.audience === 0) return;
    const lobby = await this.read();
    const text = JSON.stringify(lobby);
    if (text !== this.#lastSent) this.#parts.here(LOBBY_ROOM, "lobby:state", lobby);
    this.#lastSent = text;
  }

  async #withPresence(listings: readonly Listing[]): Promise<(Listing & Presence)[]> {
    const companyIn = await this.#parts.attendance.look(listings.map(({ summary }) => summary.id));
    return listings.map((listing) => ({
      ...listing,
      ...companyIn(listing.summary.id).presenceIn(listing),
    }));
  }
}
