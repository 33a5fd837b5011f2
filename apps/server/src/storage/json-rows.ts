import { type AliasedRawBuilder, PostgresIntrospector, type RawBuilder, sql } from "kysely";
import type { Database } from "./database";

export type Columns<Row> = readonly (readonly [
  name: keyof Row & string,
  type: "text" | "bigint",
])[];

/**
 * Passes any number of rows to a statement as one JSON parameter. The statement's text is then always
 * the same, so it is prepared once, and no limit on parameters applies.
 */
export function jsonRows<Row>(
  db: Database,
  columns: Columns<Row>,
  rows: readonly Row[],
): AliasedRawBuilder<Row, "given"> {
  const json = JSON.stringify(rows.map((row) => columns.map(([name]) => row[name])));
  const cells = columns.map(([name, type], at) => `cast(value ->> ${at} as ${type}) as "${name}"`);
  const elements = isPostgres(db) ? sql`json_array_elements(${json})` : sql`json_each(${json})`;
  return sql<Row>`(select ${sql.raw(cells.join(", "))} from ${elements})`.as("given");
}

/** For the right of an `in`. */
export function jsonList(db: Database, texts: readonly string[]): RawBuilder<string> {
  const rows = texts.map((text) => ({ text }));
  return sql<string>`(select text from ${jsonRows(db, [["text", "text"]], rows)})`;
}

function isPostgres(db: Database): boolean {
  return db.introspection instanceof PostgresIntrospector;
}
