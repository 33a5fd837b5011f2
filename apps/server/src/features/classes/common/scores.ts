import type { Understanding } from "@lastmove/protocol";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import type { Schema } from "../../../platform/database/schema";
import type { MemberRow, ScoreKey, ScoreRow } from "./tables";

const COUNTS = ["played", "won", "drawn"] as const;

export const NO_SCORE = {
  played: 0,
  won: 0,
  drawn: 0,
  winning: 0,
  kept: 0,
  done_at: null,
} as const;

type Chances = Pick<Understanding, "winning" | "kept">;
export type Score = ScoreRow & Chances;

/** Each pupil's totals in each activity. They are kept up as matches commit, so that no page reads a term's matches. */
export class ScoreStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(
    { class_id, activity_id, pupil }: ScoreKey,
    { played = 0, won = 0, drawn = 0 }: Partial<ScoreRow>,
  ): Promise<void> {
    const sums = COUNTS.map((name) => [name, sql.raw(`class_scores.${name} + excluded.${name}`)]);
    await this.#db
      .insertInto("class_scores")
      .values({ class_id, activity_id, pupil, played, won, drawn })
      .onConflict((conflict) =>
        conflict.columns(["activity_id", "pupil"]).doUpdateSet(Object.fromEntries(sums)),
      )
      .execute();
  }

  /** Needs the class's lock. */
  async addChances(
    { class_id, activity_id, pupil }: ScoreKey,
    { winning, kept }: Chances,
  ): Promise<void> {
    await this.#db
      .insertInto("class_chances")
      .values({ class_id, activity_id, pupil, winning, kept })
      .onConflict((conflict) =>
        conflict.columns(["class_id", "activity_id", "pupil"]).doUpdateSet({
          winning: sql`class_chances.winning + excluded.winning`,
          kept: sql`class_chances.kept + excluded.kept`,
        }),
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

  ofActivities(ids: readonly string[], pupil?: number): Promise<Score[]> {
    return this.#withChances()
      .where("score.activity_id", "in", jsonList(this.#db, ids))
      .$if(pupil !== undefined, (query) => query.where("score.pupil", "=", pupil ?? 0))
      .execute();
  }

  ofPupil({ class_id: classId, number }: MemberRow): Promise<Score[]> {
    return this.#withChances()
      .where("score.class_id", "=", classId)
      .where("score.pupil", "=", number)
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
    for (const row of await this.ofPupil(from)) {
      const key = { ...row, pupil: into.number };
      await this.add(key, row);
      await this.addChances(key, row);
      await this.settleHomework(key);
    }
  }

  #withChances(): SelectQueryBuilder<Schema & { score: Score }, "score", Score> {
    const joined = this.#db
      .selectFrom("class_scores as own")
      .leftJoin("class_chances as chances", (join) =>
        join
          .onRef("chances.class_id", "=", "own.class_id")
          .onRef("chances.activity_id", "=", "own.activity_id")
          .onRef("chances.pupil", "=", "own.pupil"),
      )
      .selectAll("own")
      .select([
        sql<number>`coalesce(winning, 0)`.as("winning"),
        sql<number>`coalesce(kept, 0)`.as("kept"),
      ]);
    return this.#db.selectFrom(joined.as("score")).selectAll();
  }
}
