import { fail } from "@lastmove/engine";
import type { SelectQueryBuilder } from "kysely";
import { appearanceOf, type Guard } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { jsonList } from "../../platform/database/json-rows";
import type { Schema } from "../../platform/database/schema";
import { isSuspended } from "./status";

export const SUSPENDED = fail(
  "forbidden",
  "A moderator has suspended you. You can still learn, solve puzzles and take part in a class.",
);
const BARRED_NAME = fail("invalid", "A moderator has taken that name from you. Choose another.");

const SHORTEST_BARRED_PART = 5;

type Blocks = SelectQueryBuilder<Schema, "blocks", { player_id: string; blocked_id: string }>;

/** Every answer is read from the database, so it holds on every node at once. */
export function moderationGuard(db: Database): Omit<Guard, "circleOf"> {
  return {
    refusal: async (playerId) => ((await isSuspended(db, playerId)) ? SUSPENDED : undefined),

    async nameRefusal(playerId, wanted) {
      const resets = await db
        .selectFrom("moderator_actions")
        .select("name")
        .where("player_id", "=", playerId)
        .where("action", "=", "reset-name")
        .execute();
      const appearance = appearanceOf(wanted);
      const barred = resets.map(({ name }) => appearanceOf(name ?? ""));
      // Adding to a barred name does not get round it, unless it is so short that many names hold it.
      return barred.some((one) =>
        one.length < SHORTEST_BARRED_PART ? one === appearance : appearance.includes(one),
      )
        ? BARRED_NAME
        : undefined;
    },

    async keptApart(playerIds, among) {
      const apart = new Map(playerIds.map((id) => [id, new Set<string>()]));
      if (playerIds.length === 0 || among?.length === 0) return apart;
      const blocks = (blockers?: readonly string[], blocked?: readonly string[]): Blocks =>
        db
          .selectFrom("blocks")
          .select(["player_id", "blocked_id"])
          .$if(blockers !== undefined, (query) =>
            query.where("player_id", "in", jsonList(db, blockers ?? [])),
          )
          .$if(blocked !== undefined, (query) =>
            query.where("blocked_id", "in", jsonList(db, blocked ?? [])),
          );
      const rows = await blocks(playerIds, among).unionAll(blocks(among, playerIds)).execute();
      for (const { player_id: one, blocked_id: other } of rows) {
        apart.get(one)?.add(other);
        apart.get(other)?.add(one);
      }
      return apart;
    },
  };
}
