import type { BySeat, MatchEvent } from "@lastmove/protocol";
import { sql } from "kysely";
import type { Database } from "../storage/database";
import { GroupCommit } from "../storage/group-commit";
import { type ColumnTypes, jsonList, jsonRows } from "../storage/json-rows";
import type { EventRow, MatchRow } from "../storage/schema";
import { deadlineOf } from "./decisions/ending";
import { botToMove, type Entry, type MatchRecord } from "./record";

/** New entries of a match, and the record that they lead to. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly record: MatchRecord;
}

/** How far a match's log has come, and what its players are called now. */
export interface Head {
  readonly version: number;
  readonly names: BySeat<string | null>;
}

type Write =
  | { readonly begins: Change; readonly key: string | undefined }
  | { readonly adds: Change; readonly begins: Change | undefined };

/** The append-only log of every match. The insert of (match, version) is the arbiter of all races. */
export class MatchLog {
  readonly #db: Database;
  readonly #commits: GroupCommit<Write, ReadonlySet<string>>;

  constructor(db: Database) {
    this.#db = db;
    this.#commits = new GroupCommit((writes) =>
      db.transaction().execute((transaction) => commit(transaction, writes)),
    );
  }

  async heads(ids: readonly string[]): Promise<Map<string, Head>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#db
      .selectFrom("matches")
      .leftJoin("players as creator", "creator.id", "creator_id")
      .leftJoin("players as guest", "guest.id", "guest_id")
      .select(["matches.id", "version", "creator.name as creator", "guest.name as guest"])
      .where("matches.id", "in", jsonList(this.#db, ids))
      .execute();
    return new Map(
      rows.map(({ id, version, creator, guest }) => [id, { version, names: [creator, guest] }]),
    );
  }

  async entriesAfter(id: string, version: number): Promise<Entry[]> {
    const rows = await this.#db
      .selectFrom("match_events")
      .leftJoin("players", "players.id", "player_id")
      .select(["version", "body", "at", "player_id", "name"])
      .where("match_id", "=", id)
      .where("version", ">", version)
      .orderBy("version")
      .execute();
    return rows.map((row) => {
      const event: MatchEvent = {
        id,
        version: row.version,
        ...JSON.parse(row.body),
        ...(row.name !== null && { name: row.name }),
      };
      return { event, at: row.at, playerId: row.player_id ?? undefined };
    });
  }

  /** Starts a log. False if its creator has used the key before. */
  async begin(change: Change, key: string | undefined): Promise<boolean> {
    return (await this.#commits.add({ begins: change, key })).has(change.record.match.id);
  }

  /** Adds one entry to a log, and with it begins another. False if the version has been taken. */
  async append(change: Change, begins: Change | undefined): Promise<boolean> {
    return (await this.#commits.add({ adds: change, begins })).has(change.record.match.id);
  }

  async idForKey(creatorId: string, key: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .select("id")
      .where("creator_id", "=", creatorId)
      .where("create_key", "=", key)
      .executeTakeFirst();
    return row?.id;
  }
}

async function commit(transaction: Database, writes: readonly Write[]): Promise<Set<string>> {
  const written = await appendAll(
    transaction,
    writes.flatMap((write) => ("adds" in write ? [write.adds] : [])),
  );
  for (const write of writes) {
    if (write.begins === undefined || ("adds" in write && !written.has(write.adds.record.match.id)))
      continue;
    if (await insertMatch(transaction, write.begins, "key" in write ? write.key : undefined))
      written.add(write.begins.record.match.id);
  }
  return written;
}

const EVENT_COLUMNS: ColumnTypes<EventRow> = {
  match_id: "text",
  version: "bigint",
  body: "text",
  player_id: "text",
  at: "bigint",
};
const STANDING_COLUMNS: ColumnTypes<Omit<MatchRow, Fixed> & { id: string }> = {
  id: "text",
  version: "bigint",
  position: "text",
  status: "text",
  guest_id: "text",
  turn: "bigint",
  winner: "bigint",
  ended_by: "text",
  listed: "bigint",
  offered: "bigint",
  bot_to_move: "bigint",
  deadline: "bigint",
  updated_at: "bigint",
};

async function appendAll(transaction: Database, changes: readonly Change[]): Promise<Set<string>> {
  if (changes.length === 0) return new Set();
  const { rows } = await sql<{ match_id: string }>`
    insert into match_events (match_id, version, body, player_id, at)
    select * from ${jsonRows(
      transaction,
      EVENT_COLUMNS,
      changes.flatMap(({ entries }) => entries.map(rowOf)),
    )}
    where exists (select 1 from matches where id = match_id and version = given.version - 1) order by match_id
    on conflict do nothing returning match_id`.execute(transaction);
  const written = new Set(rows.map((row) => row.match_id));
  const standings = changes
    .filter(({ record }) => written.has(record.match.id))
    .map((change) => ({ id: change.record.match.id, ...standingOf(change) }));
  await sql`update matches set ${sql.raw(
    Object.keys(STANDING_COLUMNS)
      .slice(1)
      .map((name) => `${name} = given.${name}`)
      .join(", "),
  )} from ${jsonRows(transaction, STANDING_COLUMNS, standings)} where matches.id = given.id`.execute(
    transaction,
  );
  return written;
}

async function insertMatch(
  transaction: Database,
  change: Change,
  key: string | undefined,
): Promise<boolean> {
  const { match, playerIds } = change.record;
  const { numInsertedOrUpdatedRows: inserted } = await transaction
    .insertInto("matches")
    .values({
      id: match.id,
      game: match.setup.slice(0, match.setup.indexOf(" ")),
      setup: match.setup,
      first_rule: match.firstRule,
      clock: match.clock ? `${match.clock.initial}+${match.clock.increment}` : null,
      bot_level: match.seats[1]?.level ?? null,
      creator_id: playerIds[0] ?? "",
      create_key: key ?? null,
      class_id: match.class?.id ?? null,
      class_round: match.class?.round ?? null,
      ...standingOf(change),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (inserted)
    await transaction.insertInto("match_events").values(change.entries.map(rowOf)).execute();
  return Boolean(inserted);
}

/** Names stay out of the log, so that a player can change or delete theirs. */
function rowOf({ event: { id, version, ...happening }, at, playerId }: Entry): EventRow {
  const body = JSON.stringify({ ...happening, name: undefined });
  return { match_id: id, version, body, player_id: playerId ?? null, at };
}

type Fixed =
  | "id"
  | "game"
  | "setup"
  | "first_rule"
  | "clock"
  | "bot_level"
  | "creator_id"
  | "create_key"
  | "class_id"
  | "class_round";

function standingOf({ entries, record }: Change): Omit<MatchRow, Fixed> {
  const { match, playerIds } = record;
  const isOffered = match.challenge && match.status === "waiting" && match.seats[1] === null;
  return {
    version: match.version,
    position: match.position,
    status: match.status,
    guest_id: playerIds[1] ?? null,
    turn: match.turn,
    winner: match.result?.winner ?? null,
    ended_by: match.result?.by ?? null,
    listed: match.public && match.status === "playing" ? 1 : 0,
    offered: isOffered ? 1 : 0,
    bot_to_move: botToMove(match) === undefined ? 0 : 1,
    deadline: deadlineOf(record),
    updated_at: entries.at(-1)?.at ?? record.since,
  };
}
