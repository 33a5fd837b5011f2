/** The statements of one commit. However many moves it holds, they are a handful. */
import { sql } from "kysely";
import type { Database } from "../storage/database";
import { type Columns, jsonRows } from "../storage/json-rows";
import type { EventRow, Standing } from "../storage/schema";
import type { Change, MatchRecord } from "./record";
import { eventRowOf, factsOf, standingOf } from "./rows";

interface Begin {
  readonly begins: Change;
  readonly key: string | undefined;
}

/** One more entry for a log. Another log may begin with it, as a rematch does. */
interface Append {
  readonly before: MatchRecord;
  readonly adds: Change;
  readonly begins: Change | undefined;
}

export type Write = Begin | Append;

const EVENT_COLUMNS: Columns<EventRow> = [
  ["match_id", "text"],
  ["version", "bigint"],
  ["body", "text"],
  ["player_id", "text"],
  ["at", "bigint"],
];

const STANDING_COLUMNS: Columns<Standing> = [
  ["version", "bigint"],
  ["position", "text"],
  ["status", "text"],
  ["guest_id", "text"],
  ["turn", "bigint"],
  ["winner", "bigint"],
  ["ended_by", "text"],
  ["listed_at", "bigint"],
  ["offered", "bigint"],
  ["bot_to_move", "bigint"],
  ["deadline", "bigint"],
  ["updated_at", "bigint"],
];

const idOf = ({ record }: Change): string => record.match.id;

/** Gives the ids of the matches that were written. The others lost a race. */
export async function commit(
  transaction: Database,
  writes: readonly Write[],
): Promise<Set<string>> {
  const appends = writes.filter((write) => "adds" in write);
  const written = await insertEvents(transaction, appends);
  const isWritten = ({ adds }: Append): boolean => written.has(idOf(adds));
  await updateStandings(transaction, appends.filter(isWritten));
  for (const write of writes) {
    if (write.begins === undefined || ("adds" in write && !isWritten(write))) continue;
    const key = "key" in write ? write.key : undefined;
    if (await insertMatch(transaction, write.begins, key)) written.add(idOf(write.begins));
  }
  return written;
}

/** In the order of their ids, so that two nodes' commits cannot each wait for the other. */
async function insertEvents(
  transaction: Database,
  appends: readonly Append[],
): Promise<Set<string>> {
  if (appends.length === 0) return new Set();
  const events = appends.flatMap(({ adds }) => adds.entries.map(eventRowOf));
  const { rows } = await sql<Pick<EventRow, "match_id">>`
    insert into match_events (match_id, version, body, player_id, at)
    select * from ${jsonRows(transaction, EVENT_COLUMNS, events)}
    where exists (select 1 from matches where id = match_id and version = given.version - 1)
    order by match_id
    on conflict do nothing returning match_id`.execute(transaction);
  return new Set(rows.map((row) => row.match_id));
}

/** Only the columns that changed are set, because SQLite rewrites the indexes of any that is named. */
async function updateStandings(transaction: Database, appends: readonly Append[]): Promise<void> {
  type Row = Standing & { id: string };
  const alike = new Map<string, { columns: Columns<Standing>; rows: Row[] }>();
  for (const { before, adds } of appends) {
    const [was, now] = [standingOf(before), standingOf(adds.record)];
    const columns = STANDING_COLUMNS.filter(([name]) => was[name] !== now[name]);
    const names = columns.map(([name]) => name).join();
    const group = alike.get(names) ?? { columns, rows: [] };
    group.rows.push(Object.assign(now, { id: idOf(adds) }));
    alike.set(names, group);
  }
  for (const { columns, rows } of alike.values()) {
    await sql`
      update matches set ${sql.raw(columns.map(([name]) => `${name} = given.${name}`).join())}
      from ${jsonRows<Row>(transaction, [["id", "text"], ...columns], rows)}
      where matches.id = given.id`.execute(transaction);
  }
}

async function insertMatch(
  transaction: Database,
  { record, entries }: Change,
  key: string | undefined,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows: inserted } = await transaction
    .insertInto("matches")
    .values({ ...factsOf(record, key), ...standingOf(record) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (inserted)
    await transaction.insertInto("match_events").values(entries.map(eventRowOf)).execute();
  return Boolean(inserted);
}
