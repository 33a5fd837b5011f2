import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Kysely, sql } from "kysely";
import { migrate } from "./migrate";
import { LONGEST_QUERY_MS, postgresDialect } from "./postgres";
import type { Schema } from "./schema";
import { sqliteDialect } from "./sqlite";

export type Database = Kysely<Schema>;

/** An SQLite file or a PostgreSQL URL. */
export type DatabaseLocation = { readonly file: string } | { readonly url: string };

const DATABASE_FILE = "lastmove.sqlite";
const TABLES_WITH_NAMES = [
  "players",
  "class_members",
  "blocks",
  "reports",
  "moderator_actions",
] as const;

export function locateDatabase(folder: string, url: string | undefined): DatabaseLocation {
  return url === undefined ? { file: join(folder, DATABASE_FILE) } : { url };
}

/** Opens a database to serve from, making it or bringing it up to date as needed. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  if ("file" in location) makeRoomFor(location.file);
  await withDatabase(location, async (db) => {
    await migrate(db);
    if ("file" in location) await sql`pragma journal_mode = wal`.execute(db);
  });
  return connect(location, LONGEST_QUERY_MS);
}

/** Closes a database that was opened to serve from. An SQLite file then holds everything, and no erased name. */
export async function closeDatabase(db: Database, location: DatabaseLocation): Promise<void> {
  try {
    if (!("file" in location)) return;
    // libsql does not checkpoint on closing. The first is in case the disk has no room for the rewrite.
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    for (const table of TABLES_WITH_NAMES) await rewrite(db, table);
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
  } finally {
    await db.destroy();
  }
}

/** When SQLite moves rows between pages it leaves stray copies, which `secure_delete` reaches only with the whole page. */
function rewrite(db: Database, table: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const statement of [
      `create temp table kept as select * from ${table}`,
      `delete from ${table}`,
      `insert into ${table} select * from kept`,
      "drop table kept",
    ])
      await sql.raw(statement).execute(transaction);
  });
}

/** Lends a database as it is, for work that may be slow. */
export async function withDatabase<Value>(
  location: DatabaseLocation,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const db = connect(location, undefined);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** More connections to a database that is being served from. */
export function connectPostgres(url: string, connections: number): Database {
  return new Kysely<Schema>({
    dialect: postgresDialect(url, { queryTimeoutMs: LONGEST_QUERY_MS, max: connections }),
  });
}

function connect(location: DatabaseLocation, queryTimeoutMs: number | undefined): Database {
  return new Kysely<Schema>({
    dialect:
      "file" in location
        ? sqliteDialect(location.file)
        : postgresDialect(location.url, { queryTimeoutMs }),
  });
}

/** The system's errors name the path and the cause, which SQLite's do not. */
export function makeRoomFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  accessSync(dirname(file), constants.W_OK);
  if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
}
