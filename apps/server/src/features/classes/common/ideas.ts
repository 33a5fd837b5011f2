import { LEVEL_RULE } from "@lastmove/protocol";
import { sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import type { Schema } from "../../../platform/database/schema";
import type { MemberRow } from "./tables";

type IdeaRow = Schema["class_ideas"];
type WeekRow = Schema["class_weeks"];

/** Each pupil's chances at each idea: the latest one by one, and all of them by the week. Writes need the class's lock. */
export class IdeaStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** `areKept` is in the order of the chances. Those from format 006 have no week. */
  async add(
    { class_id, number: pupil }: MemberRow,
    idea: string,
    areKept: readonly boolean[],
    week: string | undefined,
  ): Promise<void> {
    if (areKept.length === 0) return;
    await this.#append({ class_id, pupil, idea, latest: areKept.map(Number).join("") });
    if (week !== undefined)
      await this.#addWeek({
        class_id,
        pupil,
        idea,
        week,
        chances: areKept.length,
        kept: areKept.filter(Boolean).length,
      });
  }

  ofClass(classId: string): Promise<IdeaRow[]> {
    return this.#db.selectFrom("class_ideas").selectAll().where("class_id", "=", classId).execute();
  }

  ofPupil({ class_id: classId, number }: MemberRow): Promise<IdeaRow[]> {
    return this.#db
      .selectFrom("class_ideas")
      .selectAll()
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .execute();
  }

  /** Oldest first. */
  weeksOf({ class_id: classId, number }: MemberRow): Promise<WeekRow[]> {
    return this.#db
      .selectFrom("class_weeks")
      .selectAll()
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .orderBy("week")
      .execute();
  }

  /** The chances of `from` are taken to be the later ones, since a double is usually the newer place. */
  async addAll(from: MemberRow, into: MemberRow): Promise<void> {
    for (const row of await this.ofPupil(from)) await this.#append({ ...row, pupil: into.number });
    for (const row of await this.weeksOf(from)) await this.#addWeek({ ...row, pupil: into.number });
  }

  async #append(row: IdeaRow): Promise<void> {
    const before = await this.#db
      .selectFrom("class_ideas")
      .select("latest")
      .where("class_id", "=", row.class_id)
      .where("pupil", "=", row.pupil)
      .where("idea", "=", row.idea)
      .executeTakeFirst();
    const latest = ((before?.latest ?? "") + row.latest).slice(-LEVEL_RULE.latestChances);
    await this.#db
      .insertInto("class_ideas")
      .values({ ...row, latest })
      .onConflict((conflict) =>
        conflict.columns(["class_id", "pupil", "idea"]).doUpdateSet({ latest }),
      )
      .execute();
  }

  async #addWeek(row: WeekRow): Promise<void> {
    await this.#db
      .insertInto("class_weeks")
      .values(row)
      .onConflict((conflict) =>
        conflict.columns(["class_id", "pupil", "idea", "week"]).doUpdateSet({
          chances: sql`class_weeks.chances + excluded.chances`,
          kept: sql`class_weeks.kept + excluded.kept`,
        }),
      )
      .execute();
  }
}
