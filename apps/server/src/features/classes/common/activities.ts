import { findLesson } from "@lastmove/course";
import { readSetup } from "@lastmove/engine";
import { LONGEST_TITLE } from "@lastmove/protocol";
import type { SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import type { Schema } from "../../../platform/database/schema";
import type { ActivityRow } from "./tables";

type NewActivity = Pick<ActivityRow, "id" | "class_id" | "kind" | "title" | "at"> &
  Partial<ActivityRow>;

/** "Take-away: 14 take=1-2". A sum keeps its parts' names, since nothing else tells them apart. */
function withGameTitle(setup: string): string {
  const read = readSetup(setup);
  if (!read.ok) return setup;
  const { game, line, parts } = read.value;
  return `${game.title}: ${parts ? setup : setup.replace(`${line.game} `, "")}`;
}

/** A title is a lesson's, or else the game's with its numbers. */
export function titleFor(setup: string, lesson?: string): string {
  const title = findLesson(lesson)?.title ?? withGameTitle(setup);
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1)}…` : title;
}

/** All that a class has been set. */
export class ActivityStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Needs the class's lock. */
  async add(activity: NewActivity): Promise<void> {
    const nth = sql<number>`(select coalesce(max(nth), 0) + 1 from class_activities where class_id = ${activity.class_id})`;
    await this.#db
      .insertInto("class_activities")
      .values({ tasks: 0, own_numbers: 0, ...activity, nth })
      .execute();
  }

  find(classId: string, by: "id" | "create_key", value: string): Promise<ActivityRow | undefined> {
    return this.#of(classId).where(by, "=", value).executeTakeFirst();
  }

  /** The live activity of the present round. One stored in format 006 has no row. */
  live(classId: string): Promise<ActivityRow | undefined> {
    return this.#of(classId)
      .where("first_round", "is not", null)
      .orderBy("first_round", "desc")
      .limit(1)
      .executeTakeFirst();
  }

  /** Newest first. */
  homework(classId: string, count: number, before?: number): Promise<ActivityRow[]> {
    return this.#of(classId)
      .where("kind", "=", "homework")
      .$if(before !== undefined, (query) => query.where("nth", "<", before ?? 0))
      .orderBy("nth", "desc")
      .limit(count)
      .execute();
  }

  async countHomework(classId: string): Promise<number> {
    const { count } = await this.#db
      .selectFrom("class_activities")
      .select(({ fn }) => fn.countAll<number>().as("count"))
      .where("class_id", "=", classId)
      .where("kind", "=", "homework")
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Newest first. */
  latest(classId: string, count: number): Promise<ActivityRow[]> {
    return this.#of(classId).orderBy("nth", "desc").limit(count).execute();
  }

  /** Oldest first. */
  after(classId: string, nth: number, count: number): Promise<ActivityRow[]> {
    return this.#of(classId).where("nth", ">", nth).orderBy("nth").limit(count).execute();
  }

  async update(id: string, change: Partial<ActivityRow>): Promise<void> {
    await this.#db.updateTable("class_activities").set(change).where("id", "=", id).execute();
  }

  /** What it showed of each pupil's grasp of the ideas stays. */
  async delete({ id, class_id: classId }: ActivityRow): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      for (const table of ["class_tasks", "class_plays", "class_scores", "class_chances"] as const)
        await transaction
          .deleteFrom(table)
          .where("class_id", "=", classId)
          .where("activity_id", "=", id)
          .execute();
      await transaction.deleteFrom("class_activities").where("id", "=", id).execute();
    });
  }

  #of(classId: string): SelectQueryBuilder<Schema, "class_activities", ActivityRow> {
    return this.#db.selectFrom("class_activities").selectAll().where("class_id", "=", classId);
  }
}
