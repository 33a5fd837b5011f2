import type { Kysely } from "kysely";
import { run } from "./run";

const STATEMENTS = [
  "create table rate_counts (key text primary key, uses integer not null, resets_at bigint not null)",
];

export async function addScaling(db: Kysely<unknown>): Promise<void> {
  await run(db, STATEMENTS);
}
