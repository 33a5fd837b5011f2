import type { Guest, Me } from "@lastmove/protocol";
import { RENAME_SCHEMA } from "@lastmove/protocol/schemas";
import { readPayload } from "../guards/payload";
import type { RateLimits } from "../guards/rate-limits";
import { UNAUTHENTICATED } from "../guards/refusals";
import { type App, refuse } from "../http/app";
import type { Matches } from "../matches/matches";
import { type Players, TOKEN_COOKIE } from "./players";

/** The longest that browsers keep a cookie. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const COOKIE = {
  path: "/",
  httpOnly: true,
  sameSite: "lax",
  secure: "auto",
  maxAge: COOKIE_SECONDS,
} as const;

interface Parts {
  readonly players: Players;
  readonly matches: Matches;
  readonly limits: RateLimits;
}

export function playerRoutes(app: App, { players, matches, limits }: Parts): void {
  app.post("/api/guests", async (request, reply): Promise<Guest> => {
    const limited = await limits.spend("guests", request.ip);
    if (limited) return refuse(reply, limited);
    const guest = await players.createGuest();
    reply.setCookie(TOKEN_COOKIE, guest.token, COOKIE);
    return guest;
  });

  app.get("/api/me", async ({ player, cookies }, reply): Promise<Me> => {
    const token = cookies[TOKEN_COOKIE];
    if (player !== null && token !== undefined) reply.setCookie(TOKEN_COOKIE, token, COOKIE);
    return { player };
  });

  app.patch("/api/me", async ({ player, body }, reply): Promise<Me> => {
    if (player === null) return refuse(reply, UNAUTHENTICATED);
    const change = (await limits.spend("renames", player.id)) ?? readPayload(RENAME_SCHEMA, body);
    if (!change.ok) return refuse(reply, change);
    const renamed = { id: player.id, name: change.value.name };
    await players.rename(renamed.id, renamed.name);
    await matches.rename(renamed);
    return { player: renamed };
  });
}
