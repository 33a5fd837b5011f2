import { existsSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { sql } from "kysely";
import { type Database, type DatabaseLocation, makeRoomFor, withDatabase } from "./database";
import { formatOf, migrate } from "./migrate";
import type { Schema } from "./schema";
import { withStored } from "./stored";

const ROWS_AT_ONCE = 500;
/** Tables of who is connected and what they sent lately, which would be wrong after a restore. */
const LEFT_OUT = ["nodes", "visits", "rate_counts"];

/** Writes one moment of a database, which may be in use, as an SQLite file. The file appears only once it is whole. */
export async function backUp(from: DatabaseLocation, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} is already there. Choose another name.`);
  const partial = `${file}.partial`;
  await withStored(from, async (source, format) => {
    makeRoomFor(file);
    await writeFile(partial, "", { mode: 0o600 });
    try {
      if ("file" in from) await sql`vacuum into ${partial}`.execute(source);
      else
        await source
          .transaction()
          .setIsolationLevel("repeatable read")
          .execute((moment) => withDatabase({ file: partial }, (to) => copy(moment, format, to)));
      const handle = await open(partial, "r+");
      await handle.sync().finally(() => handle.close());
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
  });
}

/** Fills an unused database, of either kind, from a backup. */
export function restore(file: string, to: DatabaseLocation): Promise<void> {
  return withStored({ file }, (source, format) => {
    if ("file" in to) makeRoomFor(to.file);
    return withDatabase(to, async (target) => {
      if (await isUsed(target, format))
        throw new Error("That database has been used. Restore into a new folder or database.");
      await copy(source, format, target);
    });
  });
}

/** Every server writes a heartbeat. A restore that failed leaves tables, but no rows. */
async function isUsed(db: Database, wantedFormat: string): Promise<boolean> {
  const format = await formatOf(db);
  if (format !== wantedFormat) return format !== undefined;
  return (await db.selectFrom("heartbeat").select("id").execute()).length > 0;
}

/** Found from an empty database, since a real one may lack a table, or hold another program's. */
function tablesIn(format: string): Promise<(keyof Schema)[]> {
  return withDatabase({ file: ":memory:" }, async (db) => {
    await migrate(db, format);
    const names = (await db.introspection.getTables()).map(({ name }) => name);
    return names.filter((name): name is keyof Schema => !LEFT_OUT.includes(name));
  });
}

/** In the format that the source has, which the next start brings up to date. */
async function copy(source: Database, format: string, target: Database): Promise<void> {
  await migrate(target, format);
  const tables = await tablesIn(format);
  await target.transaction().execute(async (transaction) => {
    for (const table of tables) {
      const rows: Schema[typeof table][] = [];
      const insert = (): Promise<unknown> =>
        transaction.insertInto(table).values(rows.splice(0)).execute();
      for await (const row of source.selectFrom(table).selectAll().stream(ROWS_AT_ONCE))
        if (rows.push(row) === ROWS_AT_ONCE) await insert();
      if (rows.length > 0) await insert();
    }
  });
}
