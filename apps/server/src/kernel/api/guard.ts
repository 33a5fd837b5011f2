import { fail } from "@lastmove/engine";
import type { Refused } from "./refusals";

/** What the kernel asks before it lets players meet. With no feature to answer, everyone may. */
export interface Guard {
  /** Why the player may not begin a match, react or choose a name. */
  refusal(playerId: string): Promise<Refused | undefined>;
  /** Why the player may not take this name, though another could. */
  nameRefusal(playerId: string, name: string): Promise<Refused | undefined>;
  /** For each of these players, those whom they must not meet. It holds both ways. `among` narrows those. */
  keptApart(
    playerIds: readonly string[],
    among?: readonly string[],
  ): Promise<ReadonlyMap<string, ReadonlySet<string>>>;
  /** The only people whom the player may meet, if they are kept from strangers. Their matches are then unlisted. */
  circleOf(playerId: string): Promise<ReadonlySet<string> | undefined>;
}

export const NO_GUARD: Guard = {
  refusal: async () => undefined,
  nameRefusal: async () => undefined,
  keptApart: async () => new Map(),
  circleOf: async () => undefined,
};

export async function keptFrom(guard: Guard, playerId: string): Promise<ReadonlySet<string>> {
  return (await guard.keptApart([playerId])).get(playerId) ?? new Set();
}

export const KEPT_FROM_STRANGERS: Refused = fail(
  "forbidden",
  "With a class card you can play your classmates and the bots. Your teacher can let you play others.",
);

/** Why the player may not ask to be paired with just anyone. */
export async function strangersRefusal(
  guard: Guard,
  playerId: string,
): Promise<Refused | undefined> {
  return (await guard.circleOf(playerId)) && KEPT_FROM_STRANGERS;
}
