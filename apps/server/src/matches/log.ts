import type { MatchEvent } from "@lastmove/protocol";
import type { Database } from "../storage/database";
import { GroupCommit } from "../storage/group-commit";
import type { EventRow, MatchRow } from "../storage/schema";
import { botToMove, type Entry, type MatchRecord } from "./record";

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
      .select(["version", "body", "player_id", "name"])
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
      return { event, playerId: row.player_id ?? undefined };
    });
  }

  /** Starts a log. False if its creator has used the key before. */
  begin(
    entry: Entry,
    record: MatchRecord,
    creatorId: string,
    key: string | undefined,
  ): Promise<boolean> {
    const { id, setup } = record.match;
    return this.#commits.run(async (transaction) => {
      const { numInsertedOrUpdatedRows: inserted } = await transaction
        .insertInto("matches")
        .values({
          id,
          setup,
          creator_id: creatorId,
          create_key: key ?? null,
          ...standingOf(record),
        })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (inserted) await transaction.insertInto("match_events").values(rowOf(entry)).execute();
      return Boolean(inserted);
    });
  }

  /** Adds the entry that led to the record. False if another has taken its version. */
  append(entry: Entry, record: MatchRecord): Promise<boolean> {
    return this.#commits.run(async (transaction) => {
      const { numInsertedOrUpdatedRows: inserted } = await transaction
        .insertInto("match_events")
        .values(rowOf(entry))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (inserted)
        await transaction
          .updateTable("matches")
          .set(standingOf(record))
          .where("id", "=", record.match.id)
          .execute();
      return Boolean(inserted);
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

/** Names stay out of the log, so that a player can change theirs. */
function rowOf({ event: { id, version, ...happening }, playerId }: Entry): EventRow {
  const body = JSON.stringify({ ...happening, name: undefined });
  return { match_id: id, version, body, player_id: playerId ?? null, at: Date.now() };
}

function standingOf({
  match,
  playerIds,
}: MatchRecord): Omit<MatchRow, "id" | "setup" | "creator_id" | "create_key"> {
  return {
    version: match.version,
    position: match.position,
    status: match.status,
    guest_id: playerIds[1] ?? null,
    bot_level: match.seats[1]?.level ?? null,
    turn: match.turn,
    winner: match.result?.winner ?? null,
    ended_by: match.result?.by ?? null,
    listed: match.public && match.status === "playing" ? 1 : 0,
    bot_to_move: botToMove(match) === undefined ? 0 : 1,
    updated_at: Date.now(),
  };
}
