import { type Dialect, SqliteAdapter, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";

const KEPT_STATEMENTS = 500;
/** Queries run on the event loop, so waiting for another process's lock must be brief. */
const LOCK_WAIT_MS = 250;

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

/** SQLite can roll back a change of schema, so a crash never leaves half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

export function sqliteDialect(file: string): Dialect {
  const database = new Libsql(file);
  database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA synchronous = FULL;`);
  // A checkpoint stalls every move for some milliseconds, so they are made rare: one in 16 MB.
  database.exec("PRAGMA wal_autocheckpoint = 4000");
  // So that a deleted name does not linger in the file's free space.
  database.exec("PRAGMA secure_delete = FAST");
  // libsql frees a statement only when the event loop turns, so each is prepared once.
  const statements = new LRUCache<string, SqliteStatement>({
    max: KEPT_STATEMENTS,
    memoMethod: prepare,
  });

  function prepare(text: string): SqliteStatement {
    const statement = database.prepare(text);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
    };
  }

  return new LibsqlDialect({
    database: { prepare: (text) => statements.memo(text), close: () => void database.close() },
  });
}
