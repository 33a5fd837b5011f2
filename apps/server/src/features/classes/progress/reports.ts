import type {
  ActivityResult,
  ClassProgress,
  PupilMatches,
  PupilReport,
  Week,
} from "@lastmove/protocol";
import type { ClassParts } from "../common/parts";
import { NO_SCORE, type Score } from "../common/scores";
import type { ActivityRow, MemberRow } from "../common/tables";
import { progressOf } from "./levels";

const LATEST_ACTIVITIES = 100;

/** A pupil's totals in an activity, unless they had no part in it. Everyone has a part in homework. */
function resultIn(
  { id, kind, title, at, due }: ActivityRow,
  score: Score | undefined,
): ActivityResult[] {
  if (score === undefined && kind !== "homework") return [];
  const { played, won, winning, kept, done_at: doneAt } = score ?? NO_SCORE;
  return [
    {
      id,
      kind,
      title,
      at,
      played,
      won,
      winning,
      kept,
      ...(kind === "homework" && { homework: { due, doneAt } }),
    },
  ];
}

/** A row for each pupil and idea, whatever they have played. */
export async function classProgress(
  { members, ideas }: ClassParts,
  classId: string,
): Promise<ClassProgress> {
  const rows = await ideas.ofClass(classId);
  return {
    pupils: (await members.withRole(classId, "pupil")).map(({ number, name }) => ({
      number,
      name: name ?? "",
      ideas: Object.fromEntries(
        rows
          .filter(({ pupil }) => pupil === number)
          .map(({ idea, latest }) => [idea, progressOf(latest)]),
      ),
    })),
  };
}

export async function pupilReport(
  { ideas, activities, scores }: ClassParts,
  pupil: MemberRow,
): Promise<PupilReport> {
  const weeks = await ideas.weeksOf(pupil);
  const weeksAt = (idea: string): Week[] =>
    weeks
      .filter((row) => row.idea === idea)
      .map(({ week, chances, kept }) => ({ week, chances, kept }));
  const latest = await activities.latest(pupil.class_id, LATEST_ACTIVITIES);
  const own = await scores.ofActivities(
    latest.map(({ id }) => id),
    pupil.number,
  );
  return {
    number: pupil.number,
    name: pupil.name ?? "",
    ideas: Object.fromEntries(
      (await ideas.ofPupil(pupil)).map(({ idea, latest }) => [
        idea,
        { ...progressOf(latest), weeks: weeksAt(idea) },
      ]),
    ),
    activities: latest.flatMap((activity) =>
      resultIn(
        activity,
        own.find((score) => score.activity_id === activity.id),
      ),
    ),
  };
}

export async function pupilMatches(
  { plays }: ClassParts,
  pupil: MemberRow,
  activityId: string,
): Promise<PupilMatches> {
  const own = await plays.ofPupil(pupil, [activityId]);
  return {
    matches: own.map(({ match_id: match, task: index, at, outcome }) => ({
      match,
      index,
      at,
      outcome,
    })),
  };
}
