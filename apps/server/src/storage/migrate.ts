import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from "kysely";
import type { Database } from "./database";
import { MIGRATIONS } from "./migrations";

/** The last migration that a database has had, if any. It only reads, and refuses one from the future. */
export async function formatOf(db: Database): Promise<string | undefined> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return undefined;
  const { rows } = await sql<{ name: string }>`
    select name from ${sql.table(DEFAULT_MIGRATION_TABLE)} order by name`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error(
      "The database is from a newer version of Lastmove. It has not been changed: upgrade to open it.",
    );
  return rows.at(-1)?.name;
}

/** Kysely holds a lock meanwhile, so nodes that start together migrate once. */
export async function migrate(db: Database, format?: string): Promise<void> {
  await formatOf(db);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (format ? migrator.migrateTo(format) : migrator.migrateToLatest());
  if (error !== undefined) throw error;
}
