import type { SelectQueryBuilder } from "kysely";
import type { Database } from "../../../platform/database/database";
import type { Schema } from "../../../platform/database/schema";
import { addPlaceholder } from "../../identity/players";
import { FINISHED, SEATS, UNFINISHED } from "./filters";

export const FORMER_PLAYER = { id: "former-player", name: "Former player" };

export type MatchIds = SelectQueryBuilder<Schema, "matches", { id: string }>;

/** Puts another player in someone's seats, in these matches. */
export async function reseat(
  transaction: Database,
  matches: MatchIds,
  fromId: string,
  toId: string,
): Promise<void> {
  for (const { column } of SEATS) {
    for (const status of [FINISHED, UNFINISHED]) {
      const own = matches.where(column, "=", fromId).where(status);
      await transaction
        .updateTable("match_events")
        .set({ player_id: toId })
        .where("match_id", "in", own)
        .where("player_id", "=", fromId)
        .execute();
      await transaction
        .updateTable("matches")
        .set({ [column]: toId, ...(column === "creator_id" && { create_key: null }) })
        .where("id", "in", own)
        .execute();
    }
  }
}

/** The "player erased" hook. All erased players share one placeholder, so nothing ties their matches together. */
export async function vacateAllSeats(transaction: Database, playerId: string): Promise<void> {
  await addPlaceholder(transaction, FORMER_PLAYER);
  await reseat(transaction, allMatches(transaction), playerId, FORMER_PLAYER.id);
}

/** The "player merged" hook. A match between the two is left to the erasure. */
export function handOverSeats(
  transaction: Database,
  guestId: string,
  accountId: string,
): Promise<void> {
  return reseat(transaction, without(allMatches(transaction), accountId), guestId, accountId);
}

/** Those of the matches in which the player could be given a seat, since nobody can have both. */
export function without(matches: MatchIds, playerId: string): MatchIds {
  return matches
    .where("creator_id", "!=", playerId)
    .where((where) => where("guest_id", "is", null).or("guest_id", "!=", playerId));
}

function allMatches(db: Database): MatchIds {
  return db.selectFrom("matches").select("id");
}
