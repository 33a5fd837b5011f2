import {
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  SelectQueryNode,
} from "kysely";
import { LRUCache } from "lru-cache";
import { type LibsqlDatabase, type LibsqlStatement, openLibsql } from "./libsql";

const KEPT_STATEMENTS = 500;

const SETTINGS = [
  // Queries run on the event loop, so waiting for another process's lock must be brief.
  "busy_timeout = 250",
  // Every commit waits for the disk. On macOS only `fullfsync` gets past the drive's own cache.
  "synchronous = FULL",
  "fullfsync = ON",
  // A checkpoint stalls every move for some milliseconds, so they are made rare: one in 16 MB.
  "wal_autocheckpoint = 4000",
  // Deleted rows are overwritten, and copies of rows never go to a temporary file.
  "secure_delete = ON",
  "temp_store = MEMORY",
];

/** libsql aborts the whole process when asked to bind a boolean or a lone Buffer. */
function bindable(parameters: readonly unknown[]): readonly unknown[] {
  for (const parameter of parameters) {
    const isSafe =
      parameter === null ||
      typeof parameter === "number" ||
      (typeof parameter === "string" && !parameter.includes("\0"));
    if (!isSafe) throw new TypeError("Only numbers, null and text without NUL can be stored.");
  }
  return parameters;
}

/** A pragma and `vacuum` may write, but cannot run in a transaction. */
function needsTransaction({ query, sql }: CompiledQuery): boolean {
  return !SelectQueryNode.is(query) && !/^\s*(select|pragma|vacuum)\b/i.test(sql);
}

/**
 * Every write runs between `begin immediate` and `commit`. libsql leaves a prepared statement that fails
 * as busy in progress, and nothing written after that is ever committed (tursodatabase/libsql-js 238). With the
 * lock taken first, by `exec`, no prepared write can be busy.
 */
export class SqliteConnection implements DatabaseConnection {
  readonly #database: LibsqlDatabase;
  /** libsql frees a statement only when the event loop turns, so each is prepared once. */
  readonly #statements = new LRUCache<string, LibsqlStatement>({
    max: KEPT_STATEMENTS,
    memoMethod: (text) => this.#database.prepare(text),
  });
  #hasBegun = false;

  constructor(file: string) {
    this.#database = openLibsql(file);
    for (const setting of SETTINGS) this.#database.exec(`pragma ${setting}`);
  }

  begin(): void {
    // In case the last rollback failed too.
    this.rollBack();
    this.#database.exec("begin immediate");
    this.#hasBegun = true;
  }

  commit(): void {
    this.#database.exec("commit");
    this.#hasBegun = false;
  }

  /** After a full disk or an I/O error SQLite has rolled back already, and doing it again would hide the cause. */
  rollBack(): void {
    this.#hasBegun = false;
    if (this.#database.inTransaction) this.#database.exec("rollback");
  }

  /** In the transaction that has begun, or else in one of its own. */
  atomically<Value>(work: () => Value): Value {
    if (this.#hasBegun && !this.#database.inTransaction)
      throw new Error("An earlier failure has rolled this transaction back.");
    if (this.#hasBegun) return work();
    this.begin();
    try {
      const value = work();
      this.commit();
      return value;
    } finally {
      this.rollBack();
    }
  }

  /** Gives the number of rows that it changed. Call it inside `atomically`. */
  write(text: string, parameters: readonly unknown[]): number {
    return this.#statements.memo(text).run(bindable(parameters)).changes;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.#hasBegun || needsTransaction(query)
      ? this.atomically(() => this.#run<Row>(query))
      : this.#run(query);
  }

  async *streamQuery<Row>({
    sql,
    parameters,
  }: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    for (const row of this.#statements.memo(sql).iterate(bindable(parameters)))
      yield { rows: [row as Row] };
  }

  close(): void {
    this.#database.close();
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const statement = this.#statements.memo(sql);
    return statement.reader
      ? { rows: statement.all(bindable(parameters)) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(bindable(parameters)).changes) };
  }
}
