import { CLASS_ROUTE_SCHEMAS } from "@lastmove/protocol/schemas";
import { type Feature, json, route } from "../../../kernel";
import { HOUR_MS } from "../../../platform/time/time";
import { Cards, type CardsDeps } from "./cards";
import { classGuard } from "./guard";
import { handOverClasses } from "./merging";
import { Places } from "./places";
import { classPlayerData } from "./player-data";
import { pupilCommands } from "./pupil-commands";
import { Removal } from "./removal";
import { teacherCommands } from "./teacher-commands";

/** Who is in a class: its teachers, its pupils and their cards. */
export function classRegister(deps: CardsDeps): Feature {
  const { db, members, news } = deps;
  const removal = new Removal(deps);
  const places = new Places(deps, removal);
  const cards = new Cards(deps, places);
  return {
    commands: {
      ...teacherCommands(deps, removal),
      ...pupilCommands(deps, { removal, places, cards }),
    },
    routes: [
      route({
        method: "GET",
        path: "/api/me/classes",
        asPlayer: async (_, { id }) => json(await members.classesOf(id)),
      }),
      route({
        method: "POST",
        path: "/api/cards",
        limit: "guests",
        schema: CLASS_ROUTE_SCHEMAS.card,
        asAnyone: ({ card, player }, _, sender) => cards.signIn(card, player, sender),
      }),
    ],
    hooks: {
      playerErased: (transaction, playerId) => removal.forgetPlayer(transaction, playerId),
      async playerMerged(...merge) {
        for (const id of await handOverClasses(...merge)) news.standingsChanged(id);
      },
    },
    guard: classGuard(db),
    playerData: classPlayerData(db),
    // A teacher's laptop may never run for a whole hour.
    start: () => removal.deleteUnused(),
    jobs: { "expire classes": [HOUR_MS, () => removal.deleteUnused()] },
  };
}
