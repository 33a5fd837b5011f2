import { setImmediate as nextTurn } from "node:timers/promises";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Schema } from "../../../platform/database/schema";
import { Queues } from "../../../platform/locks/queues";
import type { InBackground } from "../../../platform/time/jobs";
import type { ClassParts } from "../common/parts";
import { ClassStore } from "../common/store";
import { chancesIn, choseWell, type Judge } from "./chances";
import { type Assessed, credit } from "./credit";

/** On SQLite, every move on the server waits for the commit. */
const MATCHES_A_COMMIT = 3;

export interface AssessorDeps extends ClassParts {
  readonly inBackground: InBackground;
}

/** Solves the positions of a class's new moves, to see which wins were kept. */
export class Assessor {
  readonly #deps: AssessorDeps;
  readonly #byClass = new Queues();

  constructor(deps: AssessorDeps) {
    this.#deps = deps;
  }

  /** Sets to work on each class that has new moves, and waits for none of them. */
  async startAll(): Promise<void> {
    for (const { class_id: id } of await this.#behind().select("class_id").distinct().execute())
      if (!this.#byClass.isBusy(id)) this.#deps.inBackground(this.catchUp(id));
  }

  /** Resolves once every move made so far is assessed. It asks for one search at a time, so that the bots get their turn. */
  catchUp(classId: string): Promise<void> {
    const { matches, access, news, setups } = this.#deps;
    const judge: Judge = (setup) => setups.judge(classId, setup);
    return this.#byClass.run(classId, async () => {
      const due = await this.#behind()
        .select(["match_id", "assessed"])
        .where("class_id", "=", classId)
        .orderBy(sql`(select updated_at from matches where id = match_id)`)
        .execute();
      while (due.length > 0) {
        const some = new Map(
          due.splice(0, MATCHES_A_COMMIT).map((row) => [row.match_id, row.assessed]),
        );
        const assessed: Assessed[] = [];
        for (const record of await matches.readAll([...some.keys()])) {
          const from = some.get(record.match.id) ?? 0;
          assessed.push({
            record,
            from,
            chances: await chancesIn(record, from, judge),
            choseWell: await choseWell(record, from, judge),
          });
        }
        await access.locked(classId, () => this.#save(classId, assessed));
        news.standingsChanged(classId);
        // Neither SQLite nor a position that was judged before lets the event loop turn.
        await nextTurn();
      }
    });
  }

  #behind(): SelectQueryBuilder<Schema, "class_assessments", object> {
    return this.#deps.db
      .selectFrom("class_assessments")
      .where("assessed", "<", sql<number>`(select version from matches where id = match_id)`);
  }

  #save(classId: string, assessed: readonly Assessed[]): Promise<void> {
    return this.#deps.db.transaction().execute(async (transaction) => {
      const row = await new ClassStore(transaction).find("id", classId);
      if (row !== undefined) for (const one of assessed) await credit(transaction, row, one);
    });
  }
}
