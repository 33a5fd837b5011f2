import type { Match } from "@lastmove/protocol";
import type { MatchRecord } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import { ActivityStore } from "./activities";
import { MemberStore } from "./members";
import { ScoreStore } from "./scores";
import type { MemberRow, PlayRow } from "./tables";
import { TaskStore } from "./tasks";

interface Tries {
  readonly pupil: number;
  readonly task: number;
  readonly tries: number;
  readonly doneAt: number | null;
  readonly playing: number;
}

/** The "match created" hook: files each pupil's seat under the match's activity. */
export async function notePlays(transaction: Database, record: MatchRecord): Promise<void> {
  const { match, playerIds, updated } = record;
  if (match.class === undefined) return;
  const { id: classId, assignment, index = 0 } = match.class;
  const activityId = assignment ?? (await new ActivityStore(transaction).live(classId))?.id;
  for (const [seat, playerId] of playerIds.entries()) {
    const member = playerId && (await new MemberStore(transaction).find(classId, playerId));
    if (!member || activityId === undefined) continue;
    const key = { class_id: classId, activity_id: activityId, pupil: member.number };
    const earlier = (await new PlayStore(transaction).ofPupil(member, [activityId])).filter(
      ({ task, outcome }) => task === index && outcome !== "called-off",
    );
    const isDone = earlier.some(({ done_at }) => done_at !== null);
    await transaction
      .insertInto("class_plays")
      .values({
        ...key,
        match_id: match.id,
        seat,
        task: index,
        at: updated.calendarAt ?? 0,
        follows: isDone ? "success" : earlier.length > 0 ? "tries" : "nothing",
        outcome: "playing",
      })
      .execute();
    await new ScoreStore(transaction).add(key, {});
  }
}

function outcomeOf({ result }: Match, seat: number): PlayRow["outcome"] {
  if (result === undefined || result.by === "abort") return "called-off";
  if (result.winner === null) return "drawn";
  return result.winner === seat ? "won" : "lost";
}

/** The "match finished" hook. It is here that homework is judged, in the commit of the last move. */
export async function scorePlays(
  transaction: Database,
  { match, updated }: MatchRecord,
): Promise<void> {
  if (match.class === undefined) return;
  const scores = new ScoreStore(transaction);
  const task = await new TaskStore(transaction).ofMatch(match);
  for (const play of await new PlayStore(transaction).ofMatch(match.id)) {
    const outcome = outcomeOf(match, play.seat);
    const [isWon, isDrawn] = [outcome === "won", outcome === "drawn"];
    const isDone = task !== undefined && (isWon || (isDrawn && task.is_drawn === 1));
    await transaction
      .updateTable("class_plays")
      .set({ outcome, done_at: isDone ? updated.calendarAt : null })
      .where("match_id", "=", match.id)
      .where("seat", "=", play.seat)
      .execute();
    if (outcome !== "called-off")
      await scores.add(play, { played: 1, won: Number(isWon), drawn: Number(isDrawn) });
    if (isDone) await scores.settleHomework(play);
  }
}

export class PlayStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  ofMatch(matchId: string): Promise<PlayRow[]> {
    return this.#db.selectFrom("class_plays").selectAll().where("match_id", "=", matchId).execute();
  }

  /** Oldest first. */
  ofPupil(
    { class_id: classId, number }: MemberRow,
    activityIds: readonly string[],
  ): Promise<PlayRow[]> {
    return this.#db
      .selectFrom("class_plays")
      .selectAll()
      .where("class_id", "=", classId)
      .where("pupil", "=", number)
      .where("activity_id", "in", jsonList(this.#db, activityIds))
      .orderBy("at")
      .execute();
  }

  /** For each pupil and task. A match that was called off is no try. */
  tries(activityId: string): Promise<Tries[]> {
    return this.#db
      .selectFrom("class_plays")
      .select(["pupil", "task"])
      .select(({ fn }) => [fn.countAll<number>().as("tries"), fn.min("done_at").as("doneAt")])
      .select(({ fn }) =>
        fn.countAll<number>().filterWhere("outcome", "=", "playing").as("playing"),
      )
      .where("activity_id", "=", activityId)
      .where("outcome", "!=", "called-off")
      .groupBy(["pupil", "task"])
      .execute();
  }

  async homeworkAmong(matchIds: readonly string[]): Promise<Set<string>> {
    const rows = await this.#db
      .selectFrom("class_plays")
      .innerJoin("class_activities", "id", "activity_id")
      .select("match_id")
      .where("match_id", "in", jsonList(this.#db, matchIds))
      .where("kind", "=", "homework")
      .execute();
    return new Set(rows.map((row) => row.match_id));
  }

  async unfinished(activityId: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("class_plays")
      .select("match_id")
      .where("activity_id", "=", activityId)
      .where("outcome", "=", "playing")
      .execute();
    return rows.map((row) => row.match_id);
  }

  /** A match between the two stays only as `into`'s own side of it. */
  async move(from: MemberRow, into: MemberRow): Promise<void> {
    const own = this.#db
      .selectFrom("class_plays")
      .select("match_id")
      .where("class_id", "=", into.class_id)
      .where("pupil", "=", into.number);
    await this.#db
      .updateTable("class_plays")
      .set({ pupil: into.number })
      .where("class_id", "=", from.class_id)
      .where("pupil", "=", from.number)
      .where("match_id", "not in", own)
      .execute();
  }
}
