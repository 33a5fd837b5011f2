import type { OwnClasses } from "@lastmove/protocol";
import { COMMAND_SCHEMAS } from "@lastmove/protocol/schemas";
import type { Core } from "../core";
import { readPayload } from "../guards/payload";
import { UNAUTHENTICATED } from "../guards/refusals";
import { type App, refuse } from "../http/app";

export function classRoutes(app: App, { classes, classStore }: Core): void {
  app.get(
    "/api/me/classes",
    async ({ player }, reply): Promise<OwnClasses> =>
      player === null ? refuse(reply, UNAUTHENTICATED) : classStore.of(player.id),
  );

  app.get("/api/classes/:id/results.csv", async ({ player, params }, reply): Promise<string> => {
    if (player === null) return refuse(reply, UNAUTHENTICATED);
    const asked = readPayload(COMMAND_SCHEMAS["class:view"], params);
    const room = asked.ok ? await classes.enter(asked.value.id, player.id, "teacher") : asked;
    if (!room.ok) return refuse(reply, room);
    const csv = await classes.csv(room.value);
    reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="class-${room.value.row.code}.csv"`);
    return csv;
  });
}
