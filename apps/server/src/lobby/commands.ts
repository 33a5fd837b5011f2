import { findGame, ok, type Random, randomSetup } from "@lastmove/engine";
import { type Answer, type Payload, type Replies, suitsQuickPairing } from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import type { Caller, Handlers } from "../commands/command";
import type { Entrance } from "../matches/entrance";
import { Queues } from "../matches/queues";
import type { LobbyBoard } from "./board";

const REMEMBERED_PAIRINGS = 10_000;

type Paired = Answer<Replies["lobby:pair"]>;

/** A challenge is a match that waits for anyone, so accepting one is `match:join`, with all its guarantees. */
export function lobbyCommands(
  board: LobbyBoard,
  entrance: Entrance,
  random: Random,
): Pick<Handlers, "lobby:watch" | "lobby:pair"> {
  /** One pairing at a time for each game, or two who ask together would each wait for the other. */
  const queues = new Queues();
  const pairings = new LRUCache<string, string>({ max: REMEMBERED_PAIRINGS });

  async function pair({ game: name, key }: Payload<"lobby:pair">, caller: Caller): Promise<Paired> {
    const game = findGame(name);
    if (!game.ok) return game;
    const waiting = (await board.openChallenges()).filter(
      (listing) => listing.game === game.value.name && suitsQuickPairing(listing.summary),
    );
    const isOwn = ({ playerIds }: (typeof waiting)[number]): boolean =>
      playerIds[0] === caller.playerId;
    for (const { summary } of [
      ...waiting.filter((listing) => !isOwn(listing)),
      ...waiting.filter(isOwn),
    ]) {
      const joined = await entrance.join(summary.id, caller);
      if (joined.ok) return joined;
      caller.unsubscribe(summary.id);
    }
    // Neither player chose the position, and the one who comes second picks a side.
    return entrance.create(
      {
        setup: randomSetup(game.value, random).setup,
        opponent: "anyone",
        first: "opponent-chooses",
        key,
      },
      caller,
    );
  }

  return {
    "lobby:watch": {
      allowance: "watching",
      async asAnyone({ on }, caller) {
        caller.followLobby(on);
        return ok({ lobby: await (on ? board.greet() : board.read()) });
      },
    },
    "lobby:pair": {
      allowance: "creations",
      asPlayer: (request, caller) =>
        queues.run(request.game.toLowerCase(), async () => {
          const memo = request.key && `${caller.playerId} ${request.key}`;
          const earlier = memo && pairings.get(memo);
          const paired = await (earlier ? entrance.join(earlier, caller) : pair(request, caller));
          if (paired.ok && memo) pairings.set(memo, paired.value.match.id);
          return paired;
        }),
    },
  };
}
