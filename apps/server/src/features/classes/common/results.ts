import type { Match } from "@lastmove/protocol";
import { sql } from "kysely";
import type { MatchRecord } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { MemberStore } from "./members";
import { OWNER_KIND } from "./store";
import type { MemberRow, ResultRow } from "./tables";

export function isHomework(match: Match): boolean {
  return match.class?.assignment !== undefined;
}

export async function noteCreated(transaction: Database, record: MatchRecord): Promise<void> {
  const { match, owner, playerIds } = record;
  if (owner?.kind !== OWNER_KIND) return;
  await transaction
    .insertInto("class_assessments")
    .values({ match_id: match.id, class_id: owner.id, assessed: match.version })
    .execute();
  if (isHomework(match)) return;
  const latest = { match_id: match.id, round: match.class?.round ?? 0, ready_at: null };
  await transaction
    .insertInto("class_results")
    .values(
      playerIds.flatMap((id) =>
        id === undefined
          ? []
          : { class_id: owner.id, player_id: id, played: 0, won: 0, tries: 1, ...latest },
      ),
    )
    .onConflict((conflict) =>
      conflict.columns(["class_id", "player_id"]).doUpdateSet({
        ...latest,
        tries: sql`case when class_results.round = excluded.round then class_results.tries + 1 else 1 end`,
      }),
    )
    .execute();
}

export async function noteFinished(transaction: Database, record: MatchRecord): Promise<void> {
  const { match, owner, playerIds } = record;
  if (owner?.kind !== OWNER_KIND || isHomework(match) || match.result?.by === "abort") return;
  for (const [seat, playerId] of playerIds.entries()) {
    // Their place may have been handed over since the match was read.
    const pupil = playerId && (await new MemberStore(transaction).placeOf(owner.id, playerId));
    if (!pupil) continue;
    await transaction
      .updateTable("class_results")
      .set({ played: sql`played + 1`, won: sql`won + ${Number(match.result?.winner === seat)}` })
      .where("class_id", "=", owner.id)
      .where("player_id", "=", pupil.player_id)
      .execute();
  }
}

/** Each pupil's tally and latest match, of live activities. They are kept up as matches commit, so that no read grows with the term. */
export class ResultStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** By player. A pupil who has had no match has no row. */
  async ofClass(classId: string): Promise<Map<string, ResultRow>> {
    const rows = await this.#db
      .selectFrom("class_results")
      .selectAll()
      .where("class_id", "=", classId)
      .execute();
    return new Map(rows.map((row) => [row.player_id, row]));
  }

  /** The pupil's row, if they have had a match in that round. */
  inRound(classId: string, playerId: string, round: number): Promise<ResultRow | undefined> {
    return this.#db
      .selectFrom("class_results")
      .selectAll()
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .where("round", "=", round)
      .executeTakeFirst();
  }

  /** Nothing happens if `matchId` is not their latest, or they have asked already. */
  async markReady(
    { class_id: classId, player_id: playerId }: MemberRow,
    matchId: string,
    now: number,
  ): Promise<void> {
    await this.#db
      .updateTable("class_results")
      .set({ ready_at: now })
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .where("match_id", "=", matchId)
      .where("ready_at", "is", null)
      .execute();
  }

  /** Adds one pupil's tally to another's, who also gets their latest match if that is of a later round. */
  async addTo(classId: string, fromId: string, toId: string): Promise<void> {
    const rows = await this.ofClass(classId);
    const [from, to] = [rows.get(fromId), rows.get(toId)];
    if (from === undefined) return;
    const sum = {
      ...(to !== undefined && to.round >= from.round ? to : from),
      player_id: toId,
      played: from.played + (to?.played ?? 0),
      won: from.won + (to?.won ?? 0),
    };
    await this.forget(classId, toId);
    await this.#db.insertInto("class_results").values(sum).execute();
  }

  async forget(classId: string, playerId: string): Promise<void> {
    await this.#db
      .deleteFrom("class_results")
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .execute();
  }
}
