import { createHash, randomBytes } from "node:crypto";
import type { Guest, Player, Transfer } from "@lastmove/protocol";
import type { Database } from "../storage/database";
import { newId } from "../storage/ids";
import type { Time } from "../time/time";
import { friendlyName } from "./names";

export const TOKEN_COOKIE = "lastmove";

const TRANSFER_SECONDS = 10 * 60;
const ERASED_NAME = "Former player";

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

async function issueToken(transaction: Database, playerId: string): Promise<string> {
  const token = newSecret();
  await transaction
    .insertInto("tokens")
    .values({ hash: hashOf(token), player_id: playerId })
    .execute();
  return token;
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Guests and their tokens. A seat belongs to a token, never to a socket or an address. */
export class Players {
  readonly #db: Database;
  readonly #time: Time;

  constructor(db: Database, time: Time) {
    this.#db = db;
    this.#time = time;
  }

  async createGuest(): Promise<Guest> {
    const player = { id: newId(), name: friendlyName(Math.random) };
    return this.#db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto("players")
        .values({ ...player, created_at: this.#time.now() })
        .execute();
      return { token: await issueToken(transaction, player.id), player };
    });
  }

  async identify(token: unknown): Promise<Player | undefined> {
    if (typeof token !== "string") return undefined;
    return this.#db
      .selectFrom("tokens")
      .innerJoin("players", "players.id", "tokens.player_id")
      .select(["id", "name"])
      .where("hash", "=", hashOf(token))
      .executeTakeFirst();
  }

  find(id: string): Promise<Player> {
    return this.#db
      .selectFrom("players")
      .select(["id", "name"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
  }

  async rename(id: string, name: string): Promise<void> {
    await this.#db.updateTable("players").set({ name }).where("id", "=", id).execute();
  }

  /** A code by which one other device can become this player. It replaces any earlier code. */
  async offerTransfer(playerId: string): Promise<Transfer> {
    const code = newSecret();
    const offer = { hash: hashOf(code), expires_at: this.#time.now() + 1000 * TRANSFER_SECONDS };
    await this.#db
      .insertInto("transfers")
      .values({ player_id: playerId, ...offer })
      .onConflict((conflict) => conflict.column("player_id").doUpdateSet(offer))
      .execute();
    return { code, seconds: TRANSFER_SECONDS };
  }

  async acceptTransfer(code: string): Promise<Guest | undefined> {
    const taken = await this.#db.transaction().execute(async (transaction) => {
      const offer = await transaction
        .deleteFrom("transfers")
        .where("hash", "=", hashOf(code))
        .returningAll()
        .executeTakeFirst();
      if (offer === undefined || offer.expires_at <= this.#time.now()) return undefined;
      return { id: offer.player_id, token: await issueToken(transaction, offer.player_id) };
    });
    return taken && { token: taken.token, player: await this.find(taken.id) };
  }

  /** Deletes the name and every way to be this player. A nameless row stays, for their opponents' matches. */
  async erase(id: string): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("tokens").where("player_id", "=", id).execute();
      await transaction.deleteFrom("transfers").where("player_id", "=", id).execute();
      await transaction.deleteFrom("pairings").where("player_id", "=", id).execute();
      await transaction
        .updateTable("class_members")
        .set({ role: "removed" })
        .where("player_id", "=", id)
        .execute();
      await transaction
        .updateTable("players")
        .set({ name: ERASED_NAME })
        .where("id", "=", id)
        .execute();
    });
  }
}
