import { findGame, type Game, ok, type Random, randomSetup } from "@lastmove/engine";
import { type Answer, type Replies, suitsQuickPairing } from "@lastmove/protocol";
import type { Locks } from "../cluster/locks";
import type { Caller, Handlers } from "../commands/command";
import type { Entrance } from "../matches/entrance";
import type { Matches } from "../matches/matches";
import type { LobbyBoard } from "./board";
import type { Pairings } from "./pairings";

interface Parts {
  readonly board: LobbyBoard;
  readonly pairings: Pairings;
  readonly entrance: Entrance;
  readonly matches: Matches;
  readonly locks: Locks;
  readonly random: Random;
}

type Paired = Answer<Replies["lobby:pair"]>;

/** A challenge is a match that waits for anyone, so accepting one is `match:join`, with all its guarantees. */
export function lobbyCommands({
  board,
  pairings,
  entrance,
  matches,
  locks,
  random,
}: Parts): Pick<Handlers, "lobby:watch" | "lobby:pair"> {
  async function pair(game: Game, key: string | undefined, caller: Caller): Promise<Paired> {
    const { playerId } = caller;
    const earlier =
      key && ((await matches.idForKey(playerId, key)) ?? (await pairings.find(playerId, key)));
    const waiting = (await board.openChallenges())
      .filter((listing) => listing.game === game.name && suitsQuickPairing(listing.summary))
      .sort((a, b) => Number(a.playerIds[0] === playerId) - Number(b.playerIds[0] === playerId))
      .map(({ summary }) => summary.id);
    for (const id of earlier ? [earlier, ...waiting] : waiting) {
      if (key) await pairings.remember(playerId, key, id);
      const joined = await entrance.join(id, caller);
      if (joined.ok) return joined;
      caller.unsubscribe(id);
    }
    // Neither player chose the position, and the one who comes second picks a side.
    return entrance.create(
      {
        setup: randomSetup(game, random).setup,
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
      async asPlayer({ game: name, key }, caller) {
        const game = findGame(name);
        if (!game.ok) return game;
        // One pairing at a time for each game, or two who ask together would each wait for the other.
        return locks.run(`pairing ${game.value.name}`, () => pair(game.value, key, caller));
      },
    },
  };
}
