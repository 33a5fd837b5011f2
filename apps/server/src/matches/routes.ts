import type { Match, MatchList, OwnMatch } from "@lastmove/protocol";
import { COMMAND_SCHEMAS } from "@lastmove/protocol/schemas";
import { readPayload } from "../guards/payload";
import { UNAUTHENTICATED } from "../guards/refusals";
import { type App, refuse } from "../http/app";
import type { MatchLists } from "./lists";
import type { Matches } from "./matches";

interface Parts {
  readonly matches: Matches;
  readonly lists: MatchLists;
}

export function matchRoutes(app: App, { matches, lists }: Parts): void {
  app.get("/api/matches", async (): Promise<MatchList> => ({ matches: await lists.live() }));

  app.get("/api/matches/:id", async ({ params }, reply): Promise<Match> => {
    const asked = readPayload(COMMAND_SCHEMAS["match:watch"], params);
    const record = asked.ok ? await matches.read(asked.value.id) : asked;
    return record.ok ? record.value.match : refuse(reply, record);
  });

  app.get(
    "/api/me/matches",
    async ({ player }, reply): Promise<MatchList<OwnMatch>> =>
      player === null ? refuse(reply, UNAUTHENTICATED) : { matches: await lists.of(player.id) },
  );
}
