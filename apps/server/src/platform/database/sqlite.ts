import type { Kysely } from "kysely";
import {
  type Dialect,
  type Driver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Schema } from "./schema";
import { SqliteConnection } from "./sqlite-connection";

/** SQLite can roll back a change of schema, so a crash never leaves half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Lends the one connection to one query or transaction at a time, in order of asking. */
class LibsqlDriver implements Driver {
  readonly #connection: SqliteConnection;
  #lastLoan = Promise.resolve();
  #endLoan = (): void => {};

  constructor(connection: SqliteConnection) {
    this.#connection = connection;
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<SqliteConnection> {
    return new Promise((lend) => {
      this.#lastLoan = this.#lastLoan.then(
        () =>
          new Promise((end) => {
            this.#endLoan = end;
            lend(this.#connection);
          }),
      );
    });
  }

  async releaseConnection(): Promise<void> {
    this.#endLoan();
  }

  async beginTransaction(): Promise<void> {
    this.#connection.begin();
  }

  async commitTransaction(): Promise<void> {
    this.#connection.commit();
  }

  async rollbackTransaction(): Promise<void> {
    this.#connection.rollBack();
  }

  async destroy(): Promise<void> {
    // libsql aborts the process if a closed connection is asked about its transaction, so the last loan never ends.
    (await this.acquireConnection()).close();
  }
}

export function sqliteDialect(file: string): Dialect {
  const connection = new SqliteConnection(file);
  return {
    createDriver: () => new LibsqlDriver(connection),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Runs plain statements atomically, without Kysely, which would cost more than they do. */
export function writeToSqlite<Value>(
  db: Kysely<Schema>,
  work: (connection: Pick<SqliteConnection, "write">) => Value,
): Promise<Value> {
  return db.getExecutor().provideConnection(async (connection) => {
    if (!(connection instanceof SqliteConnection)) throw new Error("This database is not SQLite.");
    return connection.atomically(() => work(connection));
  });
}
