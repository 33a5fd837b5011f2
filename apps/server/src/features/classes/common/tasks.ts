import type { Match } from "@lastmove/protocol";
import { sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import type { TaskRow } from "./tables";

/** The tasks of homework. */
export class TaskStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(rows: readonly TaskRow[]): Promise<void> {
    await this.#db.insertInto("class_tasks").values(rows).execute();
  }

  /** These assignments' tasks in order, with the numbers of one pupil. */
  forPupil(classId: string, activityIds: readonly string[], pupil: number): Promise<TaskRow[]> {
    return this.#db
      .selectFrom("class_tasks")
      .selectAll()
      .where("class_id", "=", classId)
      .where("activity_id", "in", jsonList(this.#db, activityIds))
      .where("variant", "=", sql<number>`${pupil} % variants`)
      .orderBy("task")
      .execute();
  }

  /** The task that a match attempts, if it is homework. */
  async ofMatch({ class: place, setup }: Match): Promise<TaskRow | undefined> {
    if (place?.assignment === undefined) return undefined;
    return this.#db
      .selectFrom("class_tasks")
      .selectAll()
      .where("class_id", "=", place.id)
      .where("activity_id", "=", place.assignment)
      .where("task", "=", place.index ?? 0)
      .where("setup", "=", setup)
      .executeTakeFirst();
  }
}
