import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  "create table rate_counts (key text primary key, uses integer not null, resets_at bigint not null)",
];

export async function addScaling(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
