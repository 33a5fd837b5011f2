import { type Failure, fail } from "@lastmove/engine";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Count, SharedCounts } from "./shared-counts";

interface Rate {
  /** How many uses are allowed in `duration` seconds. */
  readonly points: number;
  readonly duration: number;
  /**
   * A node adds to the count in the database only after this many uses, and does not wait for it, so
   * ordinary play costs no query. With no batch, each use waits for that count, and the limit is exact.
   */
  readonly batch?: number;
}

/**
 * Each limit is its own, so nothing else can use up a player's moves. Those counted by address leave
 * room for a whole school behind one.
 */
export const RATE_LIMITS = {
  moves: { points: 2_000, duration: 10, batch: 100 },
  creations: { points: 300, duration: 60, batch: 15 },
  commands: { points: 600, duration: 10, batch: 30 },
  watching: { points: 600, duration: 10, batch: 30 },
  reactions: { points: 6, duration: 20 },
  identity: { points: 20, duration: 60 },
  progress: { points: 120, duration: 60 },
  exports: { points: 5, duration: 600 },
  reports: { points: 20, duration: 3_600 },
  signIns: { points: 60, duration: 60 },
  signUps: { points: 200, duration: 60 },
  shownNames: { points: 5, duration: 3_600 },
  guesses: { points: 10, duration: 300 },
  guessesByAddress: { points: 300, duration: 60 },
  cardGuesses: { points: 60, duration: 300 },
  downloads: { points: 20, duration: 60 },
  guests: { points: 600, duration: 60 },
  anonymous: { points: 3_000, duration: 10, batch: 150 },
} as const satisfies Record<string, Rate>;

export type RateLimit = keyof typeof RATE_LIMITS;

type Limited = Failure<"rate-limited">;

function tooMany(waitMs: number): Limited {
  return fail("rate-limited", `That was too many. Try again in ${Math.ceil(waitMs / 1000)} s.`);
}

export class RateLimits {
  readonly #limiters: ReadonlyMap<string, RateLimiterMemory>;
  readonly #shared: SharedCounts | undefined;

  /** With `shared`, uses on other nodes count too. */
  constructor(enabled: boolean, shared?: SharedCounts) {
    const limits = enabled ? Object.entries(RATE_LIMITS) : [];
    this.#limiters = new Map(
      limits.map(([name, options]) => [name, new RateLimiterMemory(options)]),
    );
    this.#shared = enabled ? shared : undefined;
  }

  async hasSpent(limit: RateLimit, who: string): Promise<boolean> {
    const uses =
      (await this.#share(limit, who, 0))?.uses ??
      (await this.#limiters.get(limit)?.get(who))?.consumedPoints;
    return (uses ?? 0) > 0;
  }

  /** Takes back one use that turned out to be innocent. */
  async refund(limit: RateLimit, who: string): Promise<void> {
    await this.#limiters.get(limit)?.reward(who);
    await this.#share(limit, who, -1);
  }

  /** Counts uses by a player or an address, and refuses them if they are too many. */
  async spend(limit: RateLimit, who: string, uses = 1): Promise<Limited | undefined> {
    const here = await this.#limiters.get(limit)?.penalty(who, uses);
    if (here === undefined) return undefined;
    const { points, batch }: Rate = RATE_LIMITS[limit];
    if (here.consumedPoints > points) return tooMany(here.msBeforeNext);
    if (batch === undefined) {
      const everywhere = await this.#share(limit, who, uses);
      return everywhere && everywhere.uses > points ? tooMany(everywhere.resetsInMs) : undefined;
    }
    const hasFilledBatch = here.consumedPoints % batch < uses;
    // While the database is down, this node's own count has to do.
    if (hasFilledBatch) this.#shareBatch(limit, who, batch).catch(() => {});
    return undefined;
  }

  async #shareBatch(limit: RateLimit, who: string, batch: number): Promise<void> {
    const everywhere = await this.#share(limit, who, batch);
    if (everywhere && everywhere.uses > RATE_LIMITS[limit].points)
      await this.#limiters.get(limit)?.block(who, everywhere.resetsInMs / 1000);
  }

  #share(limit: RateLimit, who: string, uses: number): Promise<Count> | undefined {
    return this.#shared?.add(`${limit} ${who}`, uses, 1000 * RATE_LIMITS[limit].duration);
  }
}
