/** What the owner of some matches may do to them. End the unfinished ones first, so that nothing is still writing. */

import type { Player } from "@lastmove/protocol";
import type { Database } from "../../../platform/database/database";
import type { Owner } from "../../api/owner";
import { addPlaceholder } from "../../identity/players";
import { type MatchIds, reseat, without } from "./reseating";

export function ownedBy(db: Database, { kind, id }: Owner): MatchIds {
  return db
    .selectFrom("matches")
    .select("id")
    .where("owner_id", "=", id)
    .where("owner_kind", "=", kind);
}

async function deleteMatches(transaction: Database, ids: MatchIds): Promise<void> {
  await transaction.deleteFrom("match_events").where("match_id", "in", ids).execute();
  await transaction.deleteFrom("matches").where("id", "in", ids).execute();
}

export function deleteOwnedMatches(transaction: Database, owner: Owner): Promise<void> {
  return deleteMatches(transaction, ownedBy(transaction, owner));
}

/** Gives one player's seats to another, but not in a match between the two. It may be unfinished. */
export function passSeats(
  transaction: Database,
  owner: Owner,
  fromId: string,
  toId: string,
): Promise<void> {
  return reseat(transaction, without(ownedBy(transaction, owner), toId), fromId, toId);
}

/** Gives a player's seats to a placeholder, so that their opponents keep their matches. Those left with nobody go. */
export async function vacateSeats(
  transaction: Database,
  owner: Owner,
  playerId: string,
  placeholder: Player,
): Promise<void> {
  const owned = ownedBy(transaction, owner);
  await addPlaceholder(transaction, placeholder);
  await reseat(transaction, owned, playerId, placeholder.id);
  await deleteMatches(
    transaction,
    owned
      .where("creator_id", "=", placeholder.id)
      .where((where) => where("guest_id", "is", null).or("guest_id", "=", placeholder.id)),
  );
}
