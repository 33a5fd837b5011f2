import type { History, Match, MatchList, Results } from "@lastmove/protocol";
import { COMMAND_SCHEMAS, HISTORY_SCHEMA } from "@lastmove/protocol/schemas";
import type { Core } from "../core";
import { readPayload } from "../guards/payload";
import { UNAUTHENTICATED } from "../guards/refusals";
import { type App, refuse } from "../http/app";
import { snapshotOf } from "./decisions/clocks";

/** The match as a stranger may see it, if there is one. */
export async function publicMatch({ entrance }: Core, id: string): Promise<Match | undefined> {
  const asked = readPayload(COMMAND_SCHEMAS["match:watch"], { id });
  const record = asked.ok ? await entrance.read(asked.value.id, undefined) : asked;
  return record.ok ? record.value.match : undefined;
}

export function matchRoutes(app: App, { entrance, lists, clock }: Core): void {
  app.get(
    "/api/matches",
    async (): Promise<MatchList> => ({
      matches: (await lists.live(clock.now())).map(({ summary }) => summary),
    }),
  );

  app.get("/api/matches/:id", async ({ params, player }, reply): Promise<Match> => {
    const asked = readPayload(COMMAND_SCHEMAS["match:watch"], params);
    const record = asked.ok ? await entrance.read(asked.value.id, player?.id) : asked;
    return record.ok ? snapshotOf(record.value, clock.now()) : refuse(reply, record);
  });

  app.get("/api/me/matches", async ({ player, query }, reply): Promise<History> => {
    if (player === null) return refuse(reply, UNAUTHENTICATED);
    const asked = readPayload(HISTORY_SCHEMA, query);
    return asked.ok ? lists.history(player.id, asked.value) : refuse(reply, asked);
  });

  app.get(
    "/api/me/results",
    async ({ player }, reply): Promise<Results> =>
      player === null ? refuse(reply, UNAUTHENTICATED) : lists.results(player.id),
  );
}
