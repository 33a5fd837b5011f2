import { FRESH, findGame, ok } from "@lastmove/engine";
import type { Duel } from "@lastmove/protocol";
import type { Feature, Rooms } from "../../kernel";
import { CLOSED_TO_STRANGERS } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { LobbyBoard } from "./board";
import { LobbyNews } from "./news";
import { forgetPairings, Pairings } from "./pairings";
import { QuickPairing, type QuickPairingDeps } from "./quick-pairing";

interface LobbyDeps extends QuickPairingDeps {
  readonly db: Database;
  readonly rooms: Rooms;
  readonly isSchool: boolean;
  readDuels(ids: readonly string[]): Promise<Duel[]>;
  now(): number;
}

/** The lists of open challenges and live matches, and quick pairing. */
export function lobbyFeature({ db, rooms, now, isSchool, readDuels, ...deps }: LobbyDeps): Feature {
  const board = new LobbyBoard({
    publicMatches: deps.publicMatches,
    tracker: deps.tracker,
    readDuels,
    now,
  });
  const news = new LobbyNews(board, rooms, deps.guard);
  const pairings = new Pairings(db, now);
  const quickPairing = new QuickPairing(deps, pairings);
  return {
    commands: {
      "lobby:watch": {
        limit: "watching",
        async asAnyone({ on, changes }, caller) {
          if (isSchool) return CLOSED_TO_STRANGERS;
          const form = changes ? "changes" : "whole";
          return ok({ lobby: await news.watch(caller, form, on) });
        },
      },
      "lobby:pair": {
        limit: "creations",
        async asPlayer({ game: name, key }, caller) {
          if (isSchool) return CLOSED_TO_STRANGERS;
          const game = name === FRESH.name ? ok(FRESH) : findGame(name);
          return game.ok ? quickPairing.pair(game.value.name, key, caller) : game;
        },
      },
    },
    start: () => pairings.expire(),
    jobs: {
      lobby: [400, () => news.publish()],
      "expire pairings": [3_600_000, () => pairings.expire()],
    },
    hooks: { playerErased: forgetPairings },
  };
}
