import { type RawBuilder, sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import type { StumbleRow } from "./tables";

/** Where pupils threw a win away, during a class's present activity. */
export class StumbleStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** A pupil counts once for each position. */
  async add(stumble: Omit<StumbleRow, "pupils">): Promise<void> {
    const others = pupilsAt(stumble.class_id, stumble.activity, stumble.position_hash);
    await this.#db
      .insertInto("class_stumbles")
      .values({ ...stumble, pupils: sql`1 + ${others}` })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  commonest(classId: string, activity: number): Promise<StumbleRow | undefined> {
    return this.#db
      .selectFrom("class_stumbles")
      .selectAll()
      .where("class_id", "=", classId)
      .where("activity", "=", activity)
      .orderBy("pupils", "desc")
      .limit(1)
      .executeTakeFirst();
  }

  async forgetBefore(classId: string, activity: number): Promise<void> {
    await this.#db
      .deleteFrom("class_stumbles")
      .where("class_id", "=", classId)
      .where("activity", "<", activity)
      .execute();
  }

  async forgetPupil(classId: string, playerId: string): Promise<void> {
    const forgotten = await this.#db
      .deleteFrom("class_stumbles")
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .returning(["activity", "position_hash"])
      .execute();
    for (const { activity, position_hash: hash } of forgotten) {
      await this.#db
        .updateTable("class_stumbles")
        .set({ pupils: pupilsAt(classId, activity, hash) })
        .where("class_id", "=", classId)
        .where("activity", "=", activity)
        .where("position_hash", "=", hash)
        .execute();
    }
  }
}

function pupilsAt(classId: string, activity: number, hash: string): RawBuilder<number> {
  return sql`(select count(*) from class_stumbles
    where class_id = ${classId} and activity = ${activity} and position_hash = ${hash})`;
}
