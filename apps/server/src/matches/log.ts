import type { BySeat, MatchEvent } from "@lastmove/protocol";
import type { Database } from "../storage/database";
import { GroupCommit } from "../storage/group-commit";
import { jsonList } from "../storage/json-rows";
import { commit, type Write } from "./commit";
import type { Change, Entry, MatchRecord } from "./record";

/** How far a match's log has come, and what its players are called now. */
export interface Head {
  readonly version: number;
  readonly updatedAt: number;
  readonly names: BySeat<string | null>;
}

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
      .select([
        "matches.id",
        "version",
        "updated_at",
        "creator.name as creator",
        "guest.name as guest",
      ])
      .where("matches.id", "in", jsonList(this.#db, ids))
      .execute();
    return new Map(
      rows.map(({ id, version, updated_at: updatedAt, creator, guest }) => [
        id,
        { version, updatedAt, names: [creator, guest] },
      ]),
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
    return (await this.#commits.add({ kind: "begin", change, key })).has(change.record.match.id);
  }

  /** Adds one entry to a log, and with it begins another. False if the version has been taken. */
  async append(before: MatchRecord, change: Change, sequel: Change | undefined): Promise<boolean> {
    return (await this.#commits.add({ kind: "append", before, change, sequel })).has(
      before.match.id,
    );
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
