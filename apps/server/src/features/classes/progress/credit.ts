import { ideaOf, ideaOfLesson } from "@lastmove/course/ideas";
import type { Idea } from "@lastmove/course/lesson";
import { readSetup, unwrap } from "@lastmove/engine";
import type { Match } from "@lastmove/protocol";
import type { MatchRecord } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { ActivityStore } from "../common/activities";
import { weekOf, zoneOf } from "../common/calendar";
import { IdeaStore } from "../common/ideas";
import { MemberStore } from "../common/members";
import { planOf } from "../common/plan";
import { PlayStore } from "../common/plays";
import { isHomework } from "../common/results";
import { ScoreStore } from "../common/scores";
import { StumbleStore } from "../common/stumbles";
import type { ClassRow, MemberRow, PlayRow } from "../common/tables";
import { TaskStore } from "../common/tasks";
import type { Chance } from "./chances";

export interface Assessed {
  readonly record: MatchRecord;
  /** The version up to which it had been assessed before. */
  readonly from: number;
  readonly chances: readonly Chance[];
  readonly choseWell: boolean | undefined;
}

/** Counts a match's new chances, once, for its pupils: in their totals, their activity and its idea. Needs the class's lock. */
export async function credit(
  transaction: Database,
  row: ClassRow,
  assessed: Assessed,
): Promise<void> {
  const { record, from, chances, choseWell: choice } = assessed;
  if (!(await advance(transaction, record, from))) return;
  if (chances.length === 0 && choice === undefined) return;
  const { match, playerIds, updated } = record;
  const plays = await new PlayStore(transaction).ofMatch(match.id);
  const idea = await ideaOfMatch(transaction, match, plays[0]);
  const week =
    updated.calendarAt === undefined ? undefined : weekOf(updated.calendarAt, zoneOf(row));

  for (const [seat, playerId] of playerIds.entries()) {
    // Their place may have been handed over since the match was read.
    const pupil = await new MemberStore(transaction).placeOf(row.id, playerId ?? "");
    if (pupil?.role !== "pupil") continue;
    const own = chances.filter((chance) => chance.playerId === playerId);
    const counts = { winning: own.length, kept: own.filter(({ isKept }) => isKept).length };
    const play = plays.find((one) => one.seat === seat);
    if (play) await new ScoreStore(transaction).addChances(play, counts);
    await new IdeaStore(transaction).add(pupil, idea, evidenceOf(idea, own, choice, play), week);
    if (isHomework(match)) continue;
    await new MemberStore(transaction).update(pupil, {
      winning: pupil.winning + counts.winning,
      kept: pupil.kept + counts.kept,
    });
    await noteStumbles(transaction, row, pupil, match, own);
  }
}

/** What a match shows of a pupil's grasp of its idea. What they could know from an earlier try shows nothing. */
function evidenceOf(
  idea: Idea,
  chances: readonly Chance[],
  choseWell: boolean | undefined,
  play: PlayRow | undefined,
): boolean[] {
  const { follows = "nothing" } = play ?? {};
  // Where no choice matters every move keeps the win, so only the choice of side counts.
  const moves =
    idea === "no-choice" || follows === "success" ? [] : chances.map(({ isKept }) => isKept);
  return choseWell !== undefined && follows === "nothing" ? [choseWell, ...moves] : moves;
}

/** False if another node has assessed these moves, or the match has been deleted. */
async function advance(
  transaction: Database,
  { match }: MatchRecord,
  from: number,
): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("class_assessments")
    .set({ assessed: match.version })
    .where("match_id", "=", match.id)
    .where("assessed", "=", from)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows && match.status === "over")
    await transaction.deleteFrom("class_assessments").where("match_id", "=", match.id).execute();
  return numUpdatedRows > 0;
}

/** That of the lesson that it was set from, or else of its rule. */
async function ideaOfMatch(
  transaction: Database,
  match: Match,
  play: PlayRow | undefined,
): Promise<Idea> {
  const source =
    (await new TaskStore(transaction).ofMatch(match)) ??
    (play && (await new ActivityStore(transaction).find(play.class_id, "id", play.activity_id)));
  return ideaOfLesson(source?.lesson ?? undefined) ?? ideaOf(unwrap(readSetup(match.setup)));
}

async function noteStumbles(
  transaction: Database,
  row: ClassRow,
  pupil: MemberRow,
  match: Match,
  chances: readonly Chance[],
): Promise<void> {
  const missed = chances.filter(({ isKept }) => !isKept);
  if (missed.length === 0) return;
  const activity = planOf(row)?.firstRound ?? 0;
  if ((match.class?.round ?? 0) < activity) return;
  for (const { positionHash, version } of missed)
    await new StumbleStore(transaction).add({
      class_id: row.id,
      activity,
      position_hash: positionHash,
      player_id: pupil.player_id,
      match_id: match.id,
      version,
    });
}
