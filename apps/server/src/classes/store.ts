import { CLASS_CODE_LENGTH, type ClassView, type OwnClasses } from "@lastmove/protocol";
import { customAlphabet } from "nanoid";
import type { Database } from "../storage/database";
import { newId } from "../storage/ids";
import type { ClassRow } from "../storage/schema";

/** No vowels, so no words, and nothing that a child could take for something else: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
const newCode = customAlphabet("3479CDFHJKMNPRTWXY", CLASS_CODE_LENGTH);

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly namedByTeacher: 0 | 1;
  readonly role: ClassView["role"] | "removed";
}

export interface ClassMatch {
  readonly id: string;
  readonly round: number | null;
  readonly status: string;
  readonly playerIds: readonly (string | null)[];
}

export class ClassStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The same key again gives its owner the same class. */
  async open(teacherId: string, key: string | undefined, now: number): Promise<string> {
    const openKey = `${teacherId} ${key ?? newId()}`;
    for (;;) {
      const id = await this.#db.transaction().execute(async (transaction) => {
        await transaction
          .insertInto("classes")
          .values({
            id: newId(),
            code: newCode(),
            open_key: openKey,
            link_hash: null,
            locked: 0,
            paused: 0,
            revealed: 0,
            plan: null,
            used_at: now,
          })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        const row = await transaction
          .selectFrom("classes")
          .select("id")
          .where("open_key", "=", openKey)
          .executeTakeFirst();
        if (row !== undefined)
          await new ClassStore(transaction).setRole(row.id, teacherId, "teacher", now);
        return row?.id;
      });
      // Otherwise the code was taken.
      if (id !== undefined) return id;
    }
  }

  find(by: "id" | "code", value: string): Promise<ClassRow | undefined> {
    return this.#db.selectFrom("classes").selectAll().where(by, "=", value).executeTakeFirst();
  }

  async isPaused(id: string): Promise<boolean> {
    return (await this.find("id", id))?.paused === 1;
  }

  async update(id: string, change: Partial<ClassRow>): Promise<void> {
    await this.#db.updateTable("classes").set(change).where("id", "=", id).execute();
  }

  /** In the order of their coming. */
  members(classId: string): Promise<Member[]> {
    return this.#db
      .selectFrom("class_members")
      .innerJoin("players", "players.id", "player_id")
      .select(["players.id", "name", "role", "named_by_teacher as namedByTeacher"])
      .where("class_id", "=", classId)
      .orderBy("joined_at")
      .orderBy("players.id")
      .execute();
  }

  async setRole(
    classId: string,
    playerId: string,
    role: Member["role"],
    now: number,
  ): Promise<void> {
    await this.#db
      .insertInto("class_members")
      .values({ class_id: classId, player_id: playerId, role, named_by_teacher: 0, joined_at: now })
      .onConflict((conflict) => conflict.columns(["class_id", "player_id"]).doUpdateSet({ role }))
      .execute();
  }

  async fixName(classId: string, playerId: string): Promise<void> {
    await this.#db
      .updateTable("class_members")
      .set({ named_by_teacher: 1 })
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .execute();
  }

  async isMember(classId: string, playerId = ""): Promise<boolean> {
    return (await this.members(classId)).some(
      ({ id, role }) => id === playerId && role !== "removed",
    );
  }

  async hasFixedName(playerId: string): Promise<boolean> {
    const rows = await this.#db
      .selectFrom("class_members")
      .select("role")
      .where("player_id", "=", playerId)
      .where("named_by_teacher", "=", 1)
      .execute();
    return rows.some(({ role }) => role === "pupil");
  }

  async of(playerId: string): Promise<OwnClasses> {
    const rows = await this.#db
      .selectFrom("class_members")
      .innerJoin("classes", "classes.id", "class_id")
      .select(["classes.id", "code", "role"])
      .where("player_id", "=", playerId)
      .orderBy("used_at", "desc")
      .limit(50)
      .execute();
    return {
      classes: rows.flatMap(({ role, ...row }) => (role === "removed" ? [] : [{ ...row, role }])),
    };
  }

  /** The oldest first. */
  async matches(classId: string): Promise<ClassMatch[]> {
    const rows = await this.#db
      .selectFrom("matches")
      .innerJoin("match_events", (join) =>
        join.onRef("match_id", "=", "matches.id").on("match_events.version", "=", 1),
      )
      .select(["matches.id", "class_round", "status", "creator_id", "guest_id"])
      .where("class_id", "=", classId)
      .orderBy("at")
      .execute();
    return rows.map((row) => ({
      id: row.id,
      round: row.class_round,
      status: row.status,
      playerIds: [row.creator_id, row.guest_id],
    }));
  }

  async unusedSince(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("classes")
      .select("id")
      .where("used_at", "<", time)
      .execute();
    return rows.map(({ id }) => id);
  }

  async delete(classId: string): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      const matches = transaction
        .selectFrom("matches")
        .select("id")
        .where("class_id", "=", classId);
      await transaction.deleteFrom("match_events").where("match_id", "in", matches).execute();
      await transaction.deleteFrom("matches").where("class_id", "=", classId).execute();
      await transaction.deleteFrom("class_members").where("class_id", "=", classId).execute();
      await transaction.deleteFrom("classes").where("id", "=", classId).execute();
    });
  }
}
