import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import type { LoginRow, MemberRow } from "./tables";

const RETIRED = { pupil: null, card: null } as const;

/** Who may take each pupil's place. One player holds it at a time, so that a card never opens a pupil's own account. */
export class LoginStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  find(classId: string, playerId: string): Promise<LoginRow | undefined> {
    return this.#db
      .selectFrom("class_logins")
      .selectAll()
      .where("player_id", "=", playerId)
      .where("class_id", "=", classId)
      .executeTakeFirst();
  }

  byCard(card: string): Promise<LoginRow | undefined> {
    return this.#db
      .selectFrom("class_logins")
      .selectAll()
      .where("card", "=", card)
      .executeTakeFirst();
  }

  cardOf({ class_id: classId, number }: MemberRow): Promise<LoginRow | undefined> {
    return this.#db
      .selectFrom("class_logins")
      .selectAll()
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .where("card", "is not", null)
      .executeTakeFirst();
  }

  /** By the pupil's number. */
  async cardsOf(classId: string): Promise<Map<number | null, LoginRow>> {
    const rows = await this.#db
      .selectFrom("class_logins")
      .selectAll()
      .where("class_id", "=", classId)
      .where("card", "is not", null)
      .execute();
    return new Map(rows.map((row) => [row.pupil, row]));
  }

  /** A player who has a card keeps it, unless another is given. */
  async add(
    { class_id: classId, number }: MemberRow,
    playerId: string,
    card?: string,
  ): Promise<void> {
    await this.#db
      .insertInto("class_logins")
      .values({ class_id: classId, player_id: playerId, pupil: number, card })
      .onConflict((conflict) =>
        conflict.columns(["player_id", "class_id"]).doUpdateSet({ pupil: number, card }),
      )
      .execute();
  }

  async move(from: MemberRow, into: MemberRow): Promise<void> {
    await this.#db
      .updateTable("class_logins")
      .set({ pupil: into.number })
      .where("class_id", "=", from.class_id)
      .where("pupil", "=", from.number)
      .execute();
  }

  /** The card stops working at once. Its player is erased afterwards, since that takes their lock. */
  async retireCard({ class_id: classId, number }: MemberRow): Promise<void> {
    await this.#db
      .updateTable("class_logins")
      .set(RETIRED)
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .where("card", "is not", null)
      .execute();
  }

  /** Leaves the card as the only way into the place. */
  async forgetAllButCard({ class_id: classId, number }: MemberRow): Promise<void> {
    await this.#db
      .deleteFrom("class_logins")
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .where("card", "is", null)
      .execute();
  }

  async forgetClass(classId: string): Promise<void> {
    await this.#db
      .updateTable("class_logins")
      .set(RETIRED)
      .where("class_id", "=", classId)
      .where("card", "is not", null)
      .execute();
    await this.#db
      .deleteFrom("class_logins")
      .where("class_id", "=", classId)
      .where("pupil", "is not", null)
      .execute();
  }

  /** The players of retired cards. */
  async retired(): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("class_logins")
      .select("player_id")
      .where("pupil", "is", null)
      .execute();
    return rows.map((row) => row.player_id);
  }

  /** Those of the players who could take a pupil's place. */
  async among(playerIds: readonly string[]): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("class_logins as login")
      .innerJoin("class_members as member", (join) =>
        join
          .onRef("member.class_id", "=", "login.class_id")
          .onRef("member.number", "=", "login.pupil"),
      )
      .select("login.player_id")
      .where("login.player_id", "in", jsonList(this.#db, playerIds))
      .where("role", "=", "pupil")
      .execute();
    return rows.map((row) => row.player_id);
  }

  /** In a class where the account has one already, the guest's is left to the erasure. */
  async handOver(guestId: string, accountId: string): Promise<void> {
    const taken = this.#db
      .selectFrom("class_logins")
      .select("class_id")
      .where("player_id", "=", accountId);
    await this.#db
      .updateTable("class_logins")
      .set({ player_id: accountId })
      .where("player_id", "=", guestId)
      .where("class_id", "not in", taken)
      .execute();
  }

  async forgetPlayer(playerId: string): Promise<void> {
    await this.#db.deleteFrom("class_logins").where("player_id", "=", playerId).execute();
  }
}
