import { type Answer, DAYS_KEPT, type Player } from "@lastmove/protocol";
import type { Database } from "../../platform/database/database";
import { newId } from "../../platform/database/ids";
import { jsonList } from "../../platform/database/json-rows";
import type { Locks } from "../../platform/locks/locks";
import { SharedLock } from "../../platform/locks/shared-lock";
import { DAY_MS, type Time } from "../../platform/time/time";
import { UNAUTHENTICATED } from "../api/refusals";
import { friendlyName } from "./names/generated";
import { SCREENING_VERSION } from "./names/screening";
import type { PlayerRow } from "./tables";

export const IDLE_GUEST_MS: number = DAYS_KEPT.idleGuest * DAY_MS;
export const PLAYER_COLUMNS = ["id", "name", "alias", "username", "managed"] as const;

export function playerOf(row: Pick<PlayerRow, (typeof PLAYER_COLUMNS)[number]>): Player {
  const { id, name, alias, username, managed } = row;
  return {
    id,
    name,
    ...(username && { username }),
    ...(alias && { shownAs: alias }),
    ...(managed === 1 && { managed: true }),
  };
}

/** What everyone but the player sees. */
export function publicName({ name, shownAs }: Player): string {
  return shownAs ?? name;
}

/** By way of upper case, so that ß matches SS and ς matches σ. */
export function usernameKey(username: string): string {
  return username.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
}

/** Guests and accounts. A player's row exists until they are erased. */
export class Players {
  readonly #db: Database;
  readonly #time: Time;
  readonly #locks: Locks;
  readonly #sharing = new SharedLock<Player | undefined>((id, work) => this.#locked(id, work));

  constructor(db: Database, time: Time, locks: Locks) {
    this.#db = db;
    this.#time = time;
    this.#locks = locks;
  }

  /** For work that stores anything about a player. It cannot overlap their erasure, or follow it. */
  unlessErased<Value>(
    id: string,
    work: (player: Player) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    return this.#locked(id, async (player) =>
      player === undefined ? UNAUTHENTICATED : work(player),
    );
  }

  /** The same, for work that may overlap more of its kind: so a burst of one player's new matches still shares commits. */
  sharedUnlessErased<Value>(
    id: string,
    work: (player: Player) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    return this.#sharing.run(id, (player) =>
      player === undefined ? Promise.resolve(UNAUTHENTICATED) : work(player),
    );
  }

  /** The same for two players. Their locks are taken in a fixed order, so that two such calls cannot each hold one. */
  unlessEitherErased<Value>(
    oneId: string,
    otherId: string,
    work: () => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    const [first, second] = oneId < otherId ? [oneId, otherId] : [otherId, oneId];
    return this.unlessErased(first, () =>
      first === second ? work() : this.unlessErased(second, work),
    );
  }

  /** Adds a guest with a generated name. */
  async add(transaction: Database, isManaged = false): Promise<Player> {
    const [player, now] = [{ id: newId(), name: friendlyName(Math.random) }, this.#time.now()];
    await transaction
      .insertInto("players")
      .values({
        ...player,
        managed: isManaged ? 1 : 0,
        screened: SCREENING_VERSION,
        created_at: now,
        expires_at: now + IDLE_GUEST_MS,
      })
      .execute();
    return isManaged ? { ...player, managed: true } : player;
  }

  find(id: string): Promise<Player | undefined> {
    return this.#findBy("id", id);
  }

  findByUsername(username: string): Promise<Player | undefined> {
    return this.#findBy("username_key", usernameKey(username));
  }

  async findAll(ids: readonly string[]): Promise<Map<string, Player>> {
    const rows = await this.#db
      .selectFrom("players")
      .select(PLAYER_COLUMNS)
      .where("id", "in", jsonList(this.#db, ids))
      .execute();
    return new Map(rows.map((row) => [row.id, playerOf(row)]));
  }

  #locked<Value>(id: string, work: (player: Player | undefined) => Promise<Value>): Promise<Value> {
    return this.#locks.run(`player ${id}`, async () => work(await this.find(id)));
  }

  /** A placeholder is nobody, and so is not found. */
  async #findBy(column: "id" | "username_key", value: string): Promise<Player | undefined> {
    const row = await this.#db
      .selectFrom("players")
      .select(PLAYER_COLUMNS)
      .where(column, "=", value)
      .where("created_at", "!=", 0)
      .executeTakeFirst();
    return row && playerOf(row);
  }
}

/** Adds, if it is missing, a player with no token, to fill the seats of someone who has gone. */
export async function addPlaceholder(transaction: Database, { id, name }: Player): Promise<void> {
  await transaction
    .insertInto("players")
    .values({ id, name, managed: 0, screened: SCREENING_VERSION, created_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
