import { botOccupant, type MatchSummary, type OwnMatch } from "@lastmove/protocol";
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Database } from "../storage/database";
import type { MatchRow, Schema } from "../storage/schema";

const LIST_LENGTH = 24;
/** A match in which nobody has moved for this long is not "being played now". */
const LIVE_MS = 30 * 60 * 1000;

type Row = MatchRow & { creator_name: string; guest_name: string | null };
type Filter = (where: ExpressionBuilder<Schema, "matches">) => Expression<SqlBool>;

/** Matches found by something other than their id. Each query has an index. */
export class MatchLists {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async live(): Promise<MatchSummary[]> {
    const rows = await this.#latest((where) =>
      where.and([where("listed", "=", sql.lit(1)), where("updated_at", ">", Date.now() - LIVE_MS)]),
    );
    return rows.map(summaryOf);
  }

  async of(playerId: string): Promise<OwnMatch[]> {
    const created = await this.#latest((where) => where("creator_id", "=", playerId));
    const joined = await this.#latest((where) => where("guest_id", "=", playerId));
    return [...created, ...joined]
      .sort((a, b) => b.updated_at - a.updated_at)
      .slice(0, LIST_LENGTH)
      .map((row) => ({ ...summaryOf(row), seat: row.creator_id === playerId ? 0 : 1 }));
  }

  async owedByBots(): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("matches")
      .select("id")
      .where("bot_to_move", "=", sql.lit(1))
      .execute();
    return rows.map(({ id }) => id);
  }

  #latest(filter: Filter): Promise<Row[]> {
    const latest = this.#db
      .selectFrom("matches")
      .selectAll()
      .where(filter)
      .orderBy("updated_at", "desc")
      .limit(LIST_LENGTH);
    return this.#db
      .selectFrom(latest.as("match"))
      .innerJoin("players as creator", "creator.id", "creator_id")
      .leftJoin("players as guest", "guest.id", "guest_id")
      .selectAll("match")
      .select(["creator.name as creator_name", "guest.name as guest_name"])
      .orderBy("updated_at", "desc")
      .execute();
  }
}

function summaryOf(row: Row): MatchSummary {
  const { id, version, setup, position, status, turn, winner, ended_by: by } = row;
  const guest = row.guest_name === null ? null : { name: row.guest_name };
  return {
    id,
    version,
    setup,
    position,
    status,
    seats: [
      { name: row.creator_name },
      row.bot_level === null ? guest : botOccupant(row.bot_level),
    ],
    turn,
    ...(by !== null && { result: { winner, by } }),
  };
}
