import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import Cursor from "pg-cursor";
import { withPsqlSslMode } from "./postgres-tls";

export const CONNECT_MS = 3_000;
/** While serving, a connection that is busy for longer is given up, and its command is `unavailable`. */
export const LONGEST_QUERY_MS = 5_000;

const types = new pg.TypeOverrides();
// Every bigint here is a time or a count, far below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);

interface PoolOptions extends Pick<pg.PoolConfig, "max" | "idleTimeoutMillis"> {
  /** Left out for work that takes as long as it takes: a migration or a backup. */
  readonly queryTimeoutMs?: number | undefined;
}

export function postgresPool(url: string, { queryTimeoutMs, ...options }: PoolOptions): pg.Pool {
  const pool = new pg.Pool({
    connectionString: withPsqlSslMode(url),
    application_name: "lastmove",
    connectionTimeoutMillis: CONNECT_MS,
    // So that a frozen node does not keep its rows locked.
    idle_in_transaction_session_timeout: queryTimeoutMs,
    // Closing a connection does not stop its statement, which outside a transaction would still commit.
    statement_timeout: queryTimeoutMs,
    types,
    // Where an operator has turned this off, a commit is acknowledged before it is on disk. Stricter values stay.
    onConnect: (client) =>
      client.query(
        "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
      ),
    ...options,
  });
  // The query that meets a lost connection reports it. With no listener, the event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  if (queryTimeoutMs !== undefined) closeWhenStuck(pool, queryTimeoutMs);
  return pool;
}

/**
 * pg's own `query_timeout` returns the connection to the pool. Had a `begin` timed out, later writes
 * would join its transaction, and be acknowledged without ever being committed.
 */
function closeWhenStuck(pool: pg.Pool, queryTimeoutMs: number): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) =>
    timers.set(
      client,
      setTimeout(() => client.connection.stream.destroy(), queryTimeoutMs),
    ),
  );
  pool.on("release", (_, client) => clearTimeout(timers.get(client)));
}

export function postgresDialect(url: string, options: PoolOptions): Dialect {
  return new PostgresDialect({ pool: postgresPool(url, options), cursor: Cursor });
}
