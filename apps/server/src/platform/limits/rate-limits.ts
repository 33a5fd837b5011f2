import { type Failure, fail } from "@lastmove/engine";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

/**
 * So many `points` per `duration` seconds. Each limit is its own, so nothing else can use up a
 * player's moves. Those counted by address leave room for a whole school behind one.
 */
export const RATE_LIMITS = {
  moves: { points: 2_000, duration: 10 },
  creations: { points: 300, duration: 60 },
  commands: { points: 600, duration: 10 },
  watching: { points: 600, duration: 10 },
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
  anonymous: { points: 3_000, duration: 10 },
} as const;

export type RateLimit = keyof typeof RATE_LIMITS;

export class RateLimits {
  readonly #limiters: ReadonlyMap<string, RateLimiterMemory>;

  constructor(enabled: boolean) {
    const limits = enabled ? Object.entries(RATE_LIMITS) : [];
    this.#limiters = new Map(
      limits.map(([name, options]) => [name, new RateLimiterMemory(options)]),
    );
  }

  async hasSpent(limit: RateLimit, who: string): Promise<boolean> {
    return ((await this.#limiters.get(limit)?.get(who))?.consumedPoints ?? 0) > 0;
  }

  /** Takes back one use that turned out to be innocent. */
  async refund(limit: RateLimit, who: string): Promise<void> {
    await this.#limiters.get(limit)?.reward(who);
  }

  /** Counts uses by a player or an address, and refuses them if they are too many. */
  async spend(
    limit: RateLimit,
    who: string,
    uses = 1,
  ): Promise<Failure<"rate-limited"> | undefined> {
    try {
      await this.#limiters.get(limit)?.consume(who, uses);
      return undefined;
    } catch (excess) {
      if (!(excess instanceof RateLimiterRes)) throw excess;
      return fail(
        "rate-limited",
        `That was too many. Try again in ${Math.ceil(excess.msBeforeNext / 1000)} s.`,
      );
    }
  }
}
