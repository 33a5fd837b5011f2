import { setImmediate as nextTurn } from "node:timers/promises";
import { type ActivityKind, isLate, type Understanding } from "@lastmove/protocol";
import { localDateAndTime, zoneOf } from "../common/calendar";
import type { ClassParts } from "../common/parts";
import { NO_SCORE } from "../common/scores";
import type { ActivityRow, ClassRow, MemberRow, ScoreRow } from "../common/tables";

const ACTIVITIES_A_PAGE = 10;
const COUNTS = ["played", "won", "winning", "kept"] as const;
const ACTIVITY_HEADINGS = ["Date", "Time", "Kind", "Title", "Status"];
const HOMEWORK_HEADINGS = ["Due", "Time due", "Done", "Time done"];
const COUNT_HEADINGS = [
  "Matches finished",
  "Matches won",
  "Winning positions",
  "Winning positions kept",
];

const KIND_NAMES: Readonly<Record<ActivityKind, string>> = {
  bot: "Against the bot",
  pairs: "In pairs",
  arena: "Arena",
  question: "Question",
  homework: "Homework",
};

function countsOf(counts: Understanding): number[] {
  return COUNTS.map((name) => counts[name]);
}

/** Each pupil's totals in live activities. */
async function totalsOf(
  { members, results }: ClassParts,
  classId: string,
): Promise<(MemberRow & Understanding)[]> {
  const resultOf = await results.ofClass(classId);
  return (await members.withRole(classId, "pupil")).map((pupil) => {
    const { played = 0, won = 0 } = resultOf.get(pupil.player_id) ?? {};
    return { ...pupil, played, won };
  });
}

export async function resultRows(parts: ClassParts, classId: string): Promise<unknown[][]> {
  const totals = await totalsOf(parts, classId);
  return [["Name", ...COUNT_HEADINGS], ...totals.map((pupil) => [pupil.name, ...countsOf(pupil)])];
}

function statusOf({ kind, due }: ActivityRow, score: ScoreRow | undefined): string {
  if (kind === "question") return score === undefined ? "No answer" : score.won ? "Right" : "Wrong";
  if (kind !== "homework") return score === undefined ? "Did not play" : "Played";
  if (score === undefined) return "Not begun";
  if (score.done_at === null) return "Begun";
  return isLate(score.done_at, due) ? "Done late" : "Done";
}

/** A row for each activity and pupil, oldest first, in pages. Times are in the class's zone. */
export async function* progressRows(parts: ClassParts, row: ClassRow): AsyncGenerator<unknown[][]> {
  const { activities, scores } = parts;
  const dated = (at: number | null): string[] =>
    at === null ? ["", ""] : localDateAndTime(at, zoneOf(row));
  const pupils = await totalsOf(parts, row.id);
  const undated = new Map(pupils.map((pupil) => [pupil.number, countsOf(pupil)]));

  yield [["Name", "Pupil", ...ACTIVITY_HEADINGS, ...HOMEWORK_HEADINGS, ...COUNT_HEADINGS]];
  for (let page = await activities.after(row.id, 0, ACTIVITIES_A_PAGE); page.length > 0; ) {
    const found = await scores.ofActivities(page.map(({ id }) => id));
    const scoreOf = new Map(found.map((score) => [`${score.activity_id} ${score.pupil}`, score]));
    yield page.flatMap((activity) => {
      const { id, at, kind, title, due } = activity;
      const about = [...dated(at), KIND_NAMES[kind], title];
      const dueCells = dated(due);
      return pupils.map(({ name, number }) => {
        const score = scoreOf.get(`${id} ${number}`);
        const counts = countsOf(kind === "question" ? NO_SCORE : (score ?? NO_SCORE));
        if (kind !== "homework")
          undated.set(
            number,
            counts.map((count, column) => (undated.get(number)?.[column] ?? 0) - count),
          );
        return [
          name,
          number,
          ...about,
          statusOf(activity, score),
          ...dueCells,
          ...dated(score?.done_at ?? null),
          ...counts,
        ];
      });
    });
    await nextTurn();
    page = await activities.after(row.id, page.at(-1)?.nth ?? 0, ACTIVITIES_A_PAGE);
  }
  // Format 006 kept only totals.
  yield pupils.flatMap(({ name, number }) => {
    const counts = undated.get(number) ?? [];
    return counts.some((count) => count > 0)
      ? [[name, number, "", "", "", "Earlier activities", "Played", "", "", "", "", ...counts]]
      : [];
  });
}
