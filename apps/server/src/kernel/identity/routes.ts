import { fail } from "@lastmove/engine";
import type { Guest, HasHistory, Me, Player } from "@lastmove/protocol";
import { RENAME_SCHEMA, TRANSFER_SCHEMA } from "@lastmove/protocol/schemas";
import type { Database } from "../../platform/database/database";
import type { Time } from "../../platform/time/time";
import type { Guard } from "../api/guard";
import { UNAUTHENTICATED } from "../api/refusals";
import type { Sender } from "../api/route";
import { json, type Route, route } from "../api/route";
import type { Erasure } from "./erasure";
import type { Naming } from "./naming";
import type { Players } from "./players";
import type { Tokens } from "./tokens";
import { offerTransfer, takeTransfer } from "./transfers";

const USED_LINK = fail(
  "not-found",
  "That link has been used or has expired. Make a new one on your other device.",
);

const NEEDS_PASSWORD = fail(
  "forbidden",
  "An account does that with its password, on the account page.",
);

const KEEPS_MADE_UP_NAME = fail(
  "forbidden",
  "With a class card you keep a made-up name outside your class. Your teacher sets your name inside it.",
);
const MANAGED = fail(
  "forbidden",
  "You are signed in with a class card. Ask your teacher to remove you from the class.",
);

/** Anyone who sits down at a browser has its cookie, so that is not enough to delete an account or carry it off. */
function isOpenTab({ username }: Player, { device }: Sender): boolean {
  return username !== undefined && device?.isCookie === true;
}

interface IdentityRoutesDeps {
  readonly db: Database;
  readonly time: Time;
  readonly players: Players;
  readonly tokens: Tokens;
  readonly naming: Naming;
  readonly erasure: Erasure;
  readonly guard: Guard;
  hasHistory(playerId: string): Promise<boolean>;
  announceName(playerId: string): Promise<void>;
}

export function identityRoutes(deps: IdentityRoutesDeps): Route[] {
  const { db, time, players, tokens, naming, erasure, guard, hasHistory, announceName } = deps;
  return [
    route({
      method: "POST",
      path: "/api/guests",
      limit: "guests",
      async asAnyone(_input, _player, { label }) {
        const guest = await db.transaction().execute(async (transaction) => {
          const player = await players.add(transaction);
          return { token: await tokens.issue(transaction, player.id, label), player };
        });
        return json<Guest>(guest, { token: guest.token });
      },
    }),
    route({
      method: "GET",
      path: "/api/me",
      asAnyone: async (_, player) => json<Me>({ player }, player ? "renew" : undefined),
    }),
    route({
      method: "GET",
      path: "/api/me/history",
      asPlayer: async (_, { id, managed }) =>
        json<HasHistory>({ hasHistory: !managed && (await hasHistory(id)) }),
    }),
    route({
      method: "PATCH",
      path: "/api/me",
      limit: "identity",
      schema: RENAME_SCHEMA,
      asPlayer: ({ name }, { id }) =>
        players.unlessErased(id, async ({ managed }) => {
          if (managed) return KEEPS_MADE_UP_NAME;
          const refused =
            (await guard.refusal(id)) ??
            (await guard.nameRefusal(id, name)) ??
            (await naming.rename(id, name));
          if (refused) return refused;
          await announceName(id);
          return json<Me>({ player: (await players.find(id)) ?? null });
        }),
    }),
    route({
      method: "DELETE",
      path: "/api/me",
      async asPlayer(_, player, sender) {
        if (player.managed) return MANAGED;
        if (isOpenTab(player, sender)) return NEEDS_PASSWORD;
        await erasure.erase(player.id);
        return json<Me>({ player: null }, "clear");
      },
    }),
    route({
      method: "POST",
      path: "/api/me/transfers",
      limit: "identity",
      asPlayer: (_, { id }, sender) =>
        players.unlessErased(id, async (player) => {
          // Tokens are revoked under this lock too, so a device that has just been signed out gets no code.
          if (!(await tokens.identify(sender.device?.token))) return UNAUTHENTICATED;
          if (isOpenTab(player, sender)) return NEEDS_PASSWORD;
          return json(await offerTransfer(db, id, time.now()));
        }),
    }),
    route({
      method: "POST",
      path: "/api/transfers",
      limit: "guests",
      schema: TRANSFER_SCHEMA,
      async asAnyone({ code }, _, { label }) {
        const token = await db.transaction().execute(async (transaction) => {
          const playerId = await takeTransfer(transaction, code, time.now());
          return playerId && tokens.issue(transaction, playerId, label);
        });
        const player = (await tokens.identify(token))?.player;
        return token && player ? json<Guest>({ token, player }, { token }) : USED_LINK;
      },
    }),
  ];
}
