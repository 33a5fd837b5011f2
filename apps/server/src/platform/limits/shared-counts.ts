import { hash } from "node:crypto";
import { sql } from "kysely";
import type { Database } from "../database/database";
import { Queues } from "../locks/queues";
import type { Time } from "../time/time";

declare module "../database/schema" {
  interface Schema {
    /** Used only on PostgreSQL. `key` is a hash, so that no row holds an address or a player's id. */
    rate_counts: { key: string; uses: number; resets_at: number };
  }
}

export interface Count {
  readonly uses: number;
  readonly resetsInMs: number;
}

/** What all the nodes together have counted against rate limits. */
export class SharedCounts {
  readonly #db: Database;
  readonly #time: Time;
  /** A burst on one key takes one connection, and stays in order. */
  readonly #queues = new Queues();

  constructor(db: Database, time: Time) {
    this.#db = db;
    this.#time = time;
  }

  /** A count starts again `periodMs` after its first use. */
  add(key: string, uses: number, periodMs: number): Promise<Count> {
    return this.#queues.run(key, async () => {
      const now = this.#time.now();
      const isOver = sql`rate_counts.resets_at <= ${now}`;
      const row = await this.#db
        .insertInto("rate_counts")
        .values({ key: hash("sha256", key), uses, resets_at: now + periodMs })
        .onConflict((conflict) =>
          conflict.column("key").doUpdateSet({
            uses: sql`excluded.uses + case when ${isOver} then 0 else rate_counts.uses end`,
            resets_at: sql`case when ${isOver} then excluded.resets_at else rate_counts.resets_at end`,
          }),
        )
        .returning(["uses", "resets_at"])
        .executeTakeFirstOrThrow();
      return { uses: row.uses, resetsInMs: row.resets_at - now };
    });
  }

  async expire(): Promise<void> {
    await this.#db.deleteFrom("rate_counts").where("resets_at", "<=", this.#time.now()).execute();
  }
}
