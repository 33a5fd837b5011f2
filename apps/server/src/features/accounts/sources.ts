import { hashOf, newSecret, type Sender } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { networkOf } from "../../platform/limits/network";

const MOST_KNOWN_BROWSERS = 50;
const SECRET = /^[\w-]{32}$/;

/** Where a guess comes from. A trusted source has proved before that it is the owner's. */
export interface Source {
  readonly name: string;
  readonly isTrusted: boolean;
}

/** All of an account's devices count as one, since one of them can make more. */
export const SIGNED_IN: Source = { name: "signed in", isTrusted: true };

/** A browser that has signed in to the account before is a source of its own, so others at its address cannot shut it out. */
export async function sourceOf(
  db: Database,
  playerId: string | undefined,
  { address, browserSecret }: Sender,
): Promise<Source> {
  const known =
    playerId &&
    browserSecret &&
    (await db
      .selectFrom("known_browsers")
      .select("hash")
      .where("player_id", "=", playerId)
      .where("hash", "=", hashFor(playerId, browserSecret))
      .executeTakeFirst());
  return known
    ? { name: known.hash, isTrusted: true }
    : { name: networkOf(address), isTrusted: false };
}

/** Gives the secret for the browser to keep. A shared browser has one secret for all its accounts. */
export async function rememberBrowser(
  transaction: Database,
  playerId: string,
  { browserSecret = "" }: Sender,
  at: number,
): Promise<string> {
  const secret = SECRET.test(browserSecret) ? browserSecret : newSecret();
  await transaction
    .insertInto("known_browsers")
    .values({ player_id: playerId, hash: hashFor(playerId, secret), at })
    .onConflict((conflict) => conflict.columns(["player_id", "hash"]).doUpdateSet({ at }))
    .execute();
  const latest = transaction
    .selectFrom("known_browsers")
    .select("hash")
    .where("player_id", "=", playerId)
    .orderBy("at", "desc")
    .limit(MOST_KNOWN_BROWSERS);
  await transaction
    .deleteFrom("known_browsers")
    .where("player_id", "=", playerId)
    .where("hash", "not in", latest)
    .execute();
  return secret;
}

export async function forgetBrowsers(transaction: Database, playerId: string): Promise<void> {
  await transaction.deleteFrom("known_browsers").where("player_id", "=", playerId).execute();
}

/** With the player's id, so that the table does not show which accounts share a browser. */
function hashFor(playerId: string, secret: string): string {
  return hashOf(`${playerId} ${secret}`);
}
