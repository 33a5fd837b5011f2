import { type AliasedRawBuilder, PostgresAdapter, type RawBuilder, sql } from "kysely";
import type { Database } from "./database";

type ColumnType = "text" | "bigint";

export type Columns<Row> = readonly (readonly [name: keyof Row & string, type: ColumnType])[];

/** The type checker sees that no column is left out. */
export function columnsOf<Row>(types: Record<keyof Row & string, ColumnType>): Columns<Row> {
  return Object.entries(types) as [keyof Row & string, ColumnType][];
}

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
  const elements = isPostgres(db)
    ? // Its planner would expect 100 rows, and scan a small table for the sake of one.
      sql`json_array_elements(${json}) limit ${rows.length}`
    : sql`json_each(${json})`;
  return sql<Row>`(select ${sql.raw(cells.join(", "))} from ${elements})`.as("given");
}

/** For the right of an `in`. */
export function jsonList(db: Database, texts: readonly string[]): RawBuilder<string> {
  const rows = texts.map((text) => ({ text }));
  return sql<string>`(select text from ${jsonRows(db, [["text", "text"]], rows)})`;
}

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
