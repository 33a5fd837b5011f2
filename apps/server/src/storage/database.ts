import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Kysely, Migrator } from "kysely";
import { MIGRATIONS } from "./migrations";
import type { Schema } from "./schema";
import { sqliteDialect } from "./sqlite";

export type Database = Kysely<Schema>;

export const DATABASE_FILE = "lastmove.sqlite";

/** Opens the folder's database, making it or bringing it up to date as needed. */
export async function openDatabase(folder: string): Promise<Database> {
  await mkdir(folder, { recursive: true });
  const db = new Kysely<Schema>({ dialect: sqliteDialect(join(folder, DATABASE_FILE)) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error !== undefined) throw error;
  return db;
}
