import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  ASSIGNMENTS_A_PAGE,
  type Assignment,
  type AssignmentReport,
  type AssignmentSummary,
  type Homework,
  type OwnAssignment,
  type PupilView,
  type Task,
} from "@lastmove/protocol";
import type { Classroom } from "../common/access";
import type { ActivityStore } from "../common/activities";
import type { ClassParts } from "../common/parts";
import type { ActivityRow, MemberRow, TaskRow } from "../common/tables";

export const NO_SUCH_ASSIGNMENT = fail(
  "not-found",
  "There is no such homework. Its teacher may have removed it.",
);

export async function findAssignment(
  activities: ActivityStore,
  classId: string,
  id: string,
): Promise<Answer<ActivityRow>> {
  const row = await activities.find(classId, "id", id);
  return row?.kind === "homework" ? ok(row) : NO_SUCH_ASSIGNMENT;
}

function assignmentOf({ id, title, at, due, own_numbers }: ActivityRow): Assignment {
  return { id, title, setAt: at, due, ownNumbers: own_numbers === 1 };
}

function taskOf({ setup, lesson, is_fresh }: TaskRow): Task {
  return { setup, lesson: lesson ?? undefined, fresh: is_fresh === 1 || undefined };
}

function idsOf(rows: readonly ActivityRow[]): string[] {
  return rows.map(({ id }) => id);
}

/** What members see of homework. Each reads one page of assignments at most, however many the term has had. */
export class HomeworkReports {
  readonly #deps: ClassParts;

  constructor(deps: ClassParts) {
    this.#deps = deps;
  }

  async list(
    { row, me }: Classroom,
    before: number | undefined,
  ): Promise<Homework<AssignmentSummary | OwnAssignment>> {
    const found = await this.#deps.activities.homework(row.id, ASSIGNMENTS_A_PAGE + 1, before);
    const page = found.slice(0, ASSIGNMENTS_A_PAGE);
    return {
      assignments: me.role === "teacher" ? await this.#summaries(page) : await this.#own(me, page),
      next: found.length > page.length ? page.at(-1)?.nth : undefined,
    };
  }

  async counts(me: MemberRow): Promise<PupilView["homework"]> {
    const { activities, scores } = this.#deps;
    const latest = await activities.homework(me.class_id, ASSIGNMENTS_A_PAGE);
    if (latest.length === 0) return { set: 0, toDo: 0 };
    const done = (await scores.ofActivities(idsOf(latest), me.number)).filter(
      ({ done_at }) => done_at !== null,
    );
    return { set: await activities.countHomework(me.class_id), toDo: latest.length - done.length };
  }

  async report(classId: string, id: string): Promise<Answer<AssignmentReport>> {
    const { activities, members, tasks, plays, scores } = this.#deps;
    const found = await findAssignment(activities, classId, id);
    if (!found.ok) return found;
    const examples = await tasks.forPupil(classId, [id], 0);
    const triesAt = new Map(
      (await plays.tries(id)).map((row) => [`${row.pupil} ${row.task}`, row]),
    );
    const doneAtOf = new Map(
      (await scores.ofActivities([id])).map((row) => [row.pupil, row.done_at]),
    );
    return ok({
      ...assignmentOf(found.value),
      tasks: examples.map(taskOf),
      pupils: (await members.withRole(classId, "pupil")).map(({ number, name }) => ({
        number,
        name: name ?? "",
        doneAt: doneAtOf.get(number) ?? null,
        tasks: examples.map(({ task }) => {
          const { tries = 0, doneAt = null, playing = 0 } = triesAt.get(`${number} ${task}`) ?? {};
          return { tries, doneAt, isPlaying: playing > 0 || undefined };
        }),
      })),
    });
  }

  async #summaries(page: readonly ActivityRow[]): Promise<AssignmentSummary[]> {
    const counts = await this.#deps.scores.countDone(idsOf(page));
    return page.map((row) => {
      const { done = 0, late = 0 } = counts.find(({ id }) => id === row.id) ?? {};
      return { ...assignmentOf(row), tasks: row.tasks, done, late };
    });
  }

  async #own(me: MemberRow, page: readonly ActivityRow[]): Promise<OwnAssignment[]> {
    const { tasks, plays, scores } = this.#deps;
    const ids = idsOf(page);
    const [ownTasks, ownPlays, ownScores] = [
      await tasks.forPupil(me.class_id, ids, me.number),
      await plays.ofPupil(me, ids),
      await scores.ofActivities(ids, me.number),
    ];
    return page.map((row) => {
      const isOfIt = ({ activity_id: id }: { activity_id: string }): boolean => id === row.id;
      const attempts = ownPlays.filter(isOfIt).filter(({ outcome }) => outcome !== "called-off");
      return {
        ...assignmentOf(row),
        doneAt: ownScores.find(isOfIt)?.done_at ?? null,
        tasks: ownTasks.filter(isOfIt).map((task) => {
          const tries = attempts.filter((play) => play.task === task.task);
          const doneAt = tries.find((play) => play.done_at !== null)?.done_at ?? null;
          return {
            ...taskOf(task),
            tries: tries.length,
            doneAt,
            isPlaying: tries.some(({ outcome }) => outcome === "playing") || undefined,
            match: tries.at(-1)?.match_id ?? null,
          };
        }),
      };
    });
  }
}
