import { ok } from "@lastmove/engine";
import { FORMER_PLAYER, type Hooks, seatOf } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { finishedOf, SEAT_COLUMNS, unfinishedOf } from "./lists";
import { afterLeaving, withoutRating } from "./state";
import type { DuelStore } from "./store";

/** Puts another player in someone's seats, except opposite themselves. */
async function reseat(transaction: Database, fromId: string, toId: string): Promise<void> {
  for (const [seat, column] of SEAT_COLUMNS.entries()) {
    const opposite = seat === 0 ? "guest_id" : "creator_id";
    const own = transaction
      .updateTable("duels")
      .set({ [column]: toId, ...(seat === 0 && { create_key: null }) })
      .where(column, "=", fromId);
    await (toId === FORMER_PLAYER.id
      ? own
      : own.where((where) => where(opposite, "is", null).or(opposite, "!=", toId))
    ).execute();
  }
}

export function duelPlayerHooks(store: DuelStore): Pick<Hooks, "playerErased" | "playerMerged"> {
  return {
    /** Deleting an account is no way out of a lost duel. */
    async playerErased(transaction, playerId) {
      for (const { id } of await unfinishedOf(transaction, playerId)) {
        await store.changeIn(transaction, id, (duel) =>
          ok({ state: afterLeaving(duel.state, seatOf(duel, playerId) ?? 0) }),
        );
      }
      // One duel's rating and change give the next one's, and so would tie the player's duels together.
      for (const { id } of await finishedOf(transaction, playerId, Number.MAX_SAFE_INTEGER)) {
        await store.changeIn(transaction, id, (duel) =>
          ok({ state: withoutRating(duel.state, seatOf(duel, playerId) ?? 0) }),
        );
      }
      await reseat(transaction, playerId, FORMER_PLAYER.id);
    },
    playerMerged: reseat,
  };
}
