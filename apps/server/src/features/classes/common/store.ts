import { CARD_LENGTH, CLASS_CODE_LENGTH, type Payload } from "@lastmove/protocol";
import { customAlphabet } from "nanoid";
import { deleteOwnedMatches, type Owner } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { newId } from "../../../platform/database/ids";
import { jsonList } from "../../../platform/database/json-rows";
import { LoginStore } from "./logins";
import { MemberStore } from "./members";
import { type ClassRow, WORK_TABLES } from "./tables";

/** No vowels, so no words, and nothing that a child could take for something else: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
const ALPHABET = "3479CDFHJKMNPRTWXY";
const newCode = customAlphabet(ALPHABET, CLASS_CODE_LENGTH);
export const newCard: () => string = customAlphabet(ALPHABET, CARD_LENGTH);

export const OWNER_KIND = "class";

export function asOwner(classId: string): Owner {
  return { kind: OWNER_KIND, id: classId };
}

/** The live activity waits while the class is paused, or a question is up. */
export function isWaiting({ paused, question }: ClassRow): boolean {
  return paused === 1 || question !== null;
}

export class ClassStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The same key again gives the same class, and changes nothing in it. */
  async open(teacherId: string, request: Payload<"class:open">, now: number): Promise<string> {
    const { key, timeZone = null } = request;
    const openKey = `${teacherId} ${key ?? newId()}`;
    await this.#db.transaction().execute(async (transaction) => {
      const inserted = await transaction
        .insertInto("classes")
        .values({
          id: newId(),
          code: newCode(),
          open_key: openKey,
          link_hash: null,
          locked: 0,
          paused: 0,
          revealed: 0,
          strangers: 0,
          time_zone: timeZone,
          plan: null,
          unstarted: 0,
          used_at: now,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (inserted)
        await new MemberStore(transaction).add(inserted.id, teacherId, "teacher", null, now);
    });
    // With no row, the code was taken.
    return (await this.find("open_key", openKey))?.id ?? this.open(teacherId, request, now);
  }

  find(by: "id" | "code" | "open_key", value: string): Promise<ClassRow | undefined> {
    return this.#db.selectFrom("classes").selectAll().where(by, "=", value).executeTakeFirst();
  }

  /** `isWaiting` for every move, so the plan and the question, which may be long, are not read. */
  async isWaiting(id: string): Promise<boolean> {
    const row = await this.#db
      .selectFrom("classes")
      .select("id")
      .where("id", "=", id)
      .where((where) => where("paused", "=", 1).or("question", "is not", null))
      .executeTakeFirst();
    return row !== undefined;
  }

  async update(id: string, change: Partial<ClassRow>): Promise<void> {
    await this.#db.updateTable("classes").set(change).where("id", "=", id).execute();
  }

  async lastUsed(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#db
      .selectFrom("classes")
      .select(["id", "used_at"])
      .where("id", "in", jsonList(this.#db, ids))
      .execute();
    return new Map(rows.map((row) => [row.id, row.used_at]));
  }

  async unusedSince(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("classes")
      .select("id")
      .where("used_at", "<", time)
      .execute();
    return rows.map(({ id }) => id);
  }

  async unstarted(): Promise<string[]> {
    // A literal, because only that lets the database use a partial index.
    const rows = await this.#db
      .selectFrom("classes")
      .select("id")
      .where((where) => where("unstarted", "=", where.lit(1)))
      .execute();
    return rows.map(({ id }) => id);
  }

  async withArena(now: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("classes")
      .select("id")
      .where("arena_until", ">", now)
      .execute();
    return rows.map(({ id }) => id);
  }

  async delete(id: string): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await deleteOwnedMatches(transaction, asOwner(id));
      await new LoginStore(transaction).forgetClass(id);
      for (const table of [
        "class_members",
        "class_results",
        "class_assessments",
        "class_stumbles",
        "class_invitations",
        "class_activities",
        "class_tasks",
        ...WORK_TABLES,
      ] as const)
        await transaction.deleteFrom(table).where("class_id", "=", id).execute();
      await transaction.deleteFrom("classes").where("id", "=", id).execute();
    });
  }
}
