/** Adds events to logs. Every move comes this way, so each database has the statements that are cheapest on it. */
import { CompiledQuery } from "kysely";
import type { Database } from "../../../platform/database/database";
import { columnsOf, isPostgres } from "../../../platform/database/json-rows";
import { writeToSqlite } from "../../../platform/database/sqlite";
import type { Change, MatchRecord } from "../record/record";
import { eventRowsOf, standingOf } from "./rows";
import type { Standing } from "./tables";

/** A change of one entry. */
export interface NextEvent {
  readonly before: MatchRecord;
  readonly change: Change;
}

const STANDING_COLUMNS = columnsOf<Standing>({
  version: "bigint",
  position: "text",
  status: "text",
  guest_id: "text",
  turn: "bigint",
  winner: "bigint",
  ended_by: "text",
  listed_at: "bigint",
  offered: "bigint",
  bot_to_move: "bigint",
  deadline: "bigint",
  updated_at: "bigint",
});

/** Writes each event with its match's row, atomically. Gives the ids of those whose version was still free. */
export function appendEvents(db: Database, events: readonly NextEvent[]): Promise<Set<string>> {
  if (events.length === 0) return Promise.resolve(new Set());
  return isPostgres(db) ? appendOnPostgres(db, events) : appendOnSqlite(db, events);
}

/**
 * Only the columns that changed are set. SQLite rewrites the index of any that is named, and setting
 * `guest_id` would undo a handover of the seat that was made meanwhile.
 */
function changedColumns({ before, change }: NextEvent): Partial<Standing> {
  const [was, now] = [standingOf(before), standingOf(change.record)];
  const changed: Record<string, unknown> = {};
  for (const [name] of STANDING_COLUMNS) if (was[name] !== now[name]) changed[name] = now[name];
  return changed;
}

const SQLITE_INSERT = `
  insert into match_events (match_id, version, body, player_id, at, calendar_at)
  select ?1, ?2, ?3, ?4, ?5, ?6 from matches where id = ?1 and version = ?2 - 1
  on conflict do nothing`;

/** Two small statements for each event. */
function appendOnSqlite(db: Database, events: readonly NextEvent[]): Promise<Set<string>> {
  return writeToSqlite(db, (connection) => {
    const written = new Set<string>();
    for (const event of events) {
      for (const { match_id: id, version, body, player_id, at, calendar_at } of eventRowsOf(
        event.change,
      )) {
        if (!connection.write(SQLITE_INSERT, [id, version, body, player_id, at, calendar_at]))
          continue;
        const changed = changedColumns(event);
        const update = `update matches set ${Object.keys(changed).join(" = ?, ")} = ? where id = ?`;
        connection.write(update, [...Object.values(changed), id]);
        written.add(id);
      }
    }
    return written;
  });
}

// Events go in by order of match id, so that two nodes' commits cannot each wait for the other. The
// limit tells the planner how many rows there are: it would expect 100, and scan a small table for one.
const POSTGRES_APPEND = `
  with given as (
    select * from jsonb_to_recordset($1) as given (
      match_id text, version bigint, body text, player_id text, at bigint, calendar_at bigint, changed jsonb)
    limit $2
  ), inserted as (
    insert into match_events (match_id, version, body, player_id, at, calendar_at)
    select match_id, version, body, player_id, at, calendar_at from given
    where exists (select from matches where id = match_id and version = given.version - 1)
    order by match_id
    on conflict do nothing returning match_id
  )
  update matches set (${STANDING_COLUMNS.map(([name]) => name)}) = (
    select ${STANDING_COLUMNS.map(([name]) => name)} from jsonb_populate_record(matches, changed))
  from given join inserted using (match_id) where id = match_id returning id`;

/** One statement for them all, and so one round trip. */
async function appendOnPostgres(db: Database, events: readonly NextEvent[]): Promise<Set<string>> {
  const given = events.flatMap((event) =>
    eventRowsOf(event.change).map((row) => Object.assign(row, { changed: changedColumns(event) })),
  );
  const { rows } = await db.executeQuery<{ id: string }>(
    CompiledQuery.raw(POSTGRES_APPEND, [JSON.stringify(given), given.length]),
  );
  return new Set(rows.map(({ id }) => id));
}
