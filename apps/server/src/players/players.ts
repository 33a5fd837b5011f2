import { createHash, randomBytes } from "node:crypto";
import type { Guest, Player } from "@lastmove/protocol";
import type { Database } from "../storage/database";
import { newId } from "../storage/ids";
import { friendlyName } from "./names";

export const TOKEN_COOKIE = "lastmove";

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Guests and their tokens. A seat belongs to a token, never to a socket or an address. */
export class Players {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async createGuest(): Promise<Guest> {
    const player = { id: newId(), name: friendlyName(Math.random) };
    const token = randomBytes(32).toString("base64url");
    await this.#db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto("players")
        .values({ ...player, created_at: Date.now() })
        .execute();
      await transaction
        .insertInto("tokens")
        .values({ hash: hashOf(token), player_id: player.id })
        .execute();
    });
    return { token, player };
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
}
