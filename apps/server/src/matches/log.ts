import type { MatchEvent } from "@lastmove/protocol";
import type { Database } from "../storage/database";
import { GroupCommit } from "../storage/group-commit";
import type { EventRow, MatchRow } from "../storage/schema";
import { deadlineOf } from "./decisions/ending";
import { botToMove, type Entry, type MatchRecord } from "./record";

/** New entries of a match, and the record that they lead to. */
export interface Change {
  readonly entries: readonly Entry[];
  readonly record: MatchRecord;
}

/** The append-only log of every match. The insert of (match, version) is the arbiter of all races. */
export class MatchLog {
  readonly #db: Database;
  readonly #commits: GroupCommit;

  constructor(db: Database) {
    this.#db = db;
    this.#commits = new GroupCommit(db);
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
  begin(change: Change, key: string | undefined): Promise<boolean> {
    return this.#commits.run((transaction) => insertMatch(transaction, change, key));
  }

  /** Adds to a log, and with it begins another. False if the version has been taken. */
  append({ entries, record }: Change, begun?: Change): Promise<boolean> {
    return this.#commits.run(async (transaction) => {
      const { numInsertedOrUpdatedRows: inserted } = await transaction
        .insertInto("match_events")
        .values(entries.map(rowOf))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!inserted) return false;
      await transaction
        .updateTable("matches")
        .set(standingOf({ entries, record }))
        .where("id", "=", record.match.id)
        .execute();
      if (begun !== undefined) await insertMatch(transaction, begun, undefined);
      return true;
    });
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
