import {
  between,
  FRESH,
  FRESH_SEEDS,
  type FreshWish,
  findGame,
  ok,
  type Random,
  randomSetup,
  unwrap,
} from "@lastmove/engine";
import { type Answer, type Replies, suitsQuickPairing } from "@lastmove/protocol";
import type {
  Caller,
  MatchAccess,
  Matches,
  Players,
  PresenceTracker,
  PublicMatches,
  Requester,
} from "../../kernel";
import { type Guard, keptFrom, strangersRefusal } from "../../kernel";
import type { Locks } from "../../platform/locks/locks";
import { Queues } from "../../platform/locks/queues";
import { attended } from "./attended";
import type { Pairings } from "./pairings";

export interface QuickPairingDeps {
  readonly access: MatchAccess;
  readonly players: Players;
  readonly matches: Matches;
  readonly publicMatches: PublicMatches;
  readonly tracker: PresenceTracker;
  readonly locks: Locks;
  readonly random: Random;
  readonly guard: Guard;
  deal(wish: FreshWish, requester: Requester): Promise<string>;
}

/** Strangers have agreed on no level, so they get one in the middle. */
const FRESH_LEVEL = 2;

type Paired = Answer<Replies["lobby:pair"]>;

/** Accepts the longest-waiting challenge that suits, or posts one. Accepting is `match:join`, with all its guarantees. */
export class QuickPairing {
  readonly #deps: QuickPairingDeps;
  readonly #pairings: Pairings;
  readonly #byPlayer = new Queues();

  constructor(deps: QuickPairingDeps, pairings: Pairings) {
    this.#deps = deps;
    this.#pairings = pairings;
  }

  /**
   * One pairing at a time for each game, or two who ask together would each wait for the other. A player
   * has only one place in that queue, however many times they ask.
   */
  pair(game: string, key: string | undefined, caller: Caller): Promise<Paired> {
    return this.#byPlayer.run(caller.playerId, () =>
      this.#deps.locks.run(`pairing ${game}`, () => this.#pair(game, key, caller)),
    );
  }

  async #pair(game: string, key: string | undefined, caller: Caller): Promise<Paired> {
    const { access, players, guard } = this.#deps;
    const refused =
      (await guard.refusal(caller.playerId)) ?? (await strangersRefusal(guard, caller.playerId));
    if (refused) return refused;
    for await (const id of this.#candidates(game, key, caller.playerId)) {
      if (key)
        await players.unlessErased(caller.playerId, async () =>
          ok(await this.#pairings.remember(caller.playerId, key, id)),
        );
      const joined = await access.join(id, caller);
      if (joined.ok) return joined;
      caller.unsubscribe(id);
    }
    // Neither player chose the position, and the one who comes second picks a side.
    const start = await this.#randomStart(game, caller);
    return access.create({ ...start, opponent: "anyone", first: "opponent-chooses", key }, caller);
  }

  async #randomStart(game: string, { playerId }: Caller): Promise<{ setup: string; fresh?: true }> {
    const { random, deal } = this.#deps;
    if (game !== FRESH.name) return { setup: randomSetup(unwrap(findGame(game)), random).setup };
    const seed = between(random, 0, FRESH_SEEDS - 1);
    return { setup: await deal({ seed, level: FRESH_LEVEL }, { share: playerId }), fresh: true };
  }

  /** What the same request got before, then others' challenges, then the player's own. */
  async *#candidates(
    game: string,
    key: string | undefined,
    playerId: string,
  ): AsyncGenerator<string> {
    const { matches, publicMatches, tracker, guard } = this.#deps;
    const earlier =
      key &&
      ((await matches.idForKey(playerId, key)) ?? (await this.#pairings.find(playerId, key)));
    if (earlier) yield earlier;
    const apart = await keptFrom(guard, playerId);
    const open = (await publicMatches.challenges(game))
      .filter((challenge) => suitsQuickPairing(challenge) && !apart.has(challenge.playerId))
      .sort((a, b) => Number(a.playerId === playerId) - Number(b.playerId === playerId));
    for await (const { id } of attended(open, tracker)) yield id;
  }
}
