import { sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import type { MemberRow, ScoreRow } from "./tables";

const COUNTS = ["played", "won", "drawn", "winning", "kept"] as const;

export const NO_SCORE = {
  played: 0,
  won: 0,
  drawn: 0,
  winning: 0,
  kept: 0,
  done_at: null,
} as const;

type ScoreKey = Pick<ScoreRow, "class_id" | "activity_id" | "pupil">;

/** Each pupil's totals in each activity. They are kept up as matches commit, so that no page reads a term's matches. */
export class ScoreStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(
    { class_id, activity_id, pupil }: ScoreKey,
    more: Partial<Pick<ScoreRow, (typeof COUNTS)[number]>>,
  ): Promise<void> {
    const sums = COUNTS.map((name) => [name, sql.raw(`class_scores.${name} + excluded.${name}`)]);
    await this.#db
      .insertInto("class_scores")
      .values({ ...NO_SCORE, ...more, class_id, activity_id, pupil })
      .onConflict((conflict) =>
        conflict.columns(["activity_id", "pupil"]).doUpdateSet(Object.fromEntries(sums)),
      )
      .execute();
  }

  /** Homework is done when the last of its tasks is first done. */
  async settleHomework({ class_id: classId, activity_id: id, pupil }: ScoreKey): Promise<void> {
    const doneAt = sql<number | null>`(
      select case when count(*) = (select tasks from class_activities where id = ${id}) then max(first_done) end
      from (select min(done_at) as first_done from class_plays
        where class_id = ${classId} and pupil = ${pupil} and activity_id = ${id} and done_at is not null
        group by task) as done)`;
    await this.#db
      .updateTable("class_scores")
      .set({ done_at: doneAt })
      .where("activity_id", "=", id)
      .where("pupil", "=", pupil)
      .execute();
  }

  ofActivities(ids: readonly string[], pupil?: number): Promise<ScoreRow[]> {
    return this.#db
      .selectFrom("class_scores")
      .selectAll()
      .where("activity_id", "in", jsonList(this.#db, ids))
      .$if(pupil !== undefined, (query) => query.where("pupil", "=", pupil ?? 0))
      .execute();
  }

  /** How many pupils have finished each assignment, and how many were late. */
  countDone(ids: readonly string[]): Promise<{ id: string; done: number; late: number }[]> {
    return this.#db
      .selectFrom("class_scores")
      .innerJoin("class_activities", "id", "activity_id")
      .select([
        "id",
        sql<number>`count(done_at)`.as("done"),
        sql<number>`count(case when done_at > due then 1 end)`.as("late"),
      ])
      .where("activity_id", "in", jsonList(this.#db, ids))
      .groupBy("id")
      .execute();
  }

  /** Call it once `into` has the other's plays. */
  async addAll(from: MemberRow, into: MemberRow): Promise<void> {
    const rows = await this.#db
      .selectFrom("class_scores")
      .selectAll()
      .where("class_id", "=", from.class_id)
      .where("pupil", "=", from.number)
      .execute();
    for (const row of rows) {
      const key = { ...row, pupil: into.number };
      await this.add(key, row);
      await this.settleHomework(key);
    }
  }
}
