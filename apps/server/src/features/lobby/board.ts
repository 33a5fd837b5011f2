import type { Duel, LiveMatch, Lobby, Presence } from "@lastmove/protocol";
import type { Listing, PresenceTracker, PublicMatches } from "../../kernel";
import { attended } from "./attended";

const MOST_CHALLENGES_SHOWN = 50;
/** A featured match that stands still for this long gives way to an active one. */
const IDLE_AFTER_MS = 2 * 60 * 1000;

interface LobbyBoardDeps {
  readonly publicMatches: PublicMatches;
  readonly tracker: PresenceTracker;
  readDuels(ids: readonly string[]): Promise<Duel[]>;
  now(): number;
}

export interface Board {
  readonly lobby: Lobby;
  /** The creator of each challenge, by its id. */
  readonly challengers: ReadonlyMap<string, string>;
}

function onTheWall({ id, rated, seats }: Duel): LiveMatch["duel"] {
  return { id, rated, ratings: [seats[0].rating ?? null, seats[1]?.rating ?? null] };
}

/** The sum of the two ratings. One that is provisional or missing counts as low. */
function strengthOf({ seats }: Duel): number {
  return seats.reduce(
    (sum, seat) => sum + (seat?.rating?.provisional === false ? seat.rating.value : 1),
    0,
  );
}

/** What the lobby and the watch page show. */
export class LobbyBoard {
  readonly #deps: LobbyBoardDeps;
  #featured: string | null = null;

  constructor(deps: LobbyBoardDeps) {
    this.#deps = deps;
  }

  async read(): Promise<Board> {
    const challenges = await this.#challenges();
    return {
      lobby: { challenges: challenges.map(({ summary }) => summary), ...(await this.#live()) },
      challengers: new Map(
        challenges.map(({ summary, playerIds }) => [summary.id, playerIds[0] ?? ""]),
      ),
    };
  }

  async #live(): Promise<Omit<Lobby, "challenges">> {
    const { publicMatches, readDuels, now } = this.#deps;
    const listings = await this.#withPresence(await publicMatches.live(now()));
    const duels = await readDuels(listings.flatMap(({ ownerId }) => ownerId ?? []));
    const live = listings.map((listing) => {
      const duel = duels.find(({ id }) => id === listing.ownerId);
      const { away, spectators } = listing;
      const people = listing.playerIds.filter(
        (id, seat) => id !== undefined && away[seat] === null,
      ).length;
      return {
        summary: { ...listing.summary, ...(duel && { duel: onTheWall(duel) }) },
        strength: duel ? strengthOf(duel) : 0,
        spectators,
        people,
        isActive: people > 0 && now() - listing.updatedAt < IDLE_AFTER_MS,
      };
    });
    const ranked = live.toSorted(
      (a, b) =>
        Number(b.isActive) - Number(a.isActive) ||
        b.people - a.people ||
        b.strength - a.strength ||
        b.spectators - a.spectators,
    );
    const current = live.find(({ summary }) => summary.id === this.#featured);
    const [best] = ranked;
    // A match keeps its place to its end, unless it stands still, or is no duel while one is on.
    const isOutdone =
      best?.isActive && (!current?.isActive || (current.strength === 0 && best.strength > 0));
    const stays = current !== undefined && !isOutdone;
    if (!stays) this.#featured = ranked[0]?.summary.id ?? null;

    return {
      // In an order that moves do not change, so that the boards on the watch page stay where they are.
      live: live
        .toSorted(
          (a, b) =>
            Number(b.people > 0) - Number(a.people > 0) || a.summary.id.localeCompare(b.summary.id),
        )
        .map(({ summary, spectators }) => ({ ...summary, spectators })),
      featured: this.#featured,
    };
  }

  /** The longest wait first. */
  async #challenges(): Promise<Listing[]> {
    const { publicMatches, tracker } = this.#deps;
    const ids: string[] = [];
    for await (const { id } of attended(await publicMatches.challenges(), tracker))
      if (ids.push(id) === MOST_CHALLENGES_SHOWN) break;
    return ids.length === 0 ? [] : publicMatches.listingsOf(ids);
  }

  async #withPresence(listings: readonly Listing[]): Promise<(Listing & Presence)[]> {
    const presenceIn = await this.#deps.tracker.readAll(listings.map(({ summary }) => summary.id));
    return listings.map((listing) => ({
      ...listing,
      ...presenceIn(listing.summary.id).summary(listing),
    }));
  }
}
