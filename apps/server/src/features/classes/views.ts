import type {
  Activity,
  ClassView,
  PupilStanding,
  PupilView,
  Teacher,
  TeacherView,
} from "@lastmove/protocol";
import { historyOf } from "../../kernel";
import type { Classroom } from "./common/access";
import { UNUSED_FOR_MS } from "./common/calendar";
import type { ClassParts } from "./common/parts";
import { type Plan, planOf, setupFor } from "./common/plan";
import type { MemberRow } from "./common/tables";
import { isRenewable } from "./common/visits";
import { HomeworkReports } from "./homework/reports";
import { AnswerStore, questionOf } from "./live/answers";
import { arenaStandings, ownScore } from "./live/standings";

interface ClassViewsDeps extends ClassParts {
  /** Where other devices can reach this server. */
  addresses(): readonly string[];
}

type SharedState = Pick<
  ClassView,
  | "id"
  | "title"
  | "timeZone"
  | "now"
  | "expiresAt"
  | "paused"
  | "revealed"
  | "activity"
  | "liveSince"
>;

function activityOf({ round, mode, level, lesson, startedAt, clock, endsAt }: Plan): Activity {
  return { round, mode, level, lesson, startedAt, clock, endsAt };
}

function sharedStateOf({ row, me }: Classroom, plan: Plan | undefined, now: number): SharedState {
  const question = questionOf(row);
  return {
    id: row.id,
    title: row.title,
    timeZone: row.time_zone,
    now,
    // A teacher's visit renews the class.
    expiresAt: (me.role === "teacher" && isRenewable(row, now) ? now : row.used_at) + UNUSED_FOR_MS,
    paused: row.paused === 1,
    revealed: row.revealed === 1,
    activity: plan ? activityOf(plan) : null,
    liveSince: (question ? question.askedAt : (plan?.roundStartedAt ?? plan?.startedAt)) ?? null,
  };
}

/** What members see of a class. It writes nothing, and reads a few rows for each pupil, whatever they have played before. */
export class ClassViews {
  readonly #deps: ClassViewsDeps;
  readonly #answers: AnswerStore;
  readonly #homework: HomeworkReports;

  constructor(deps: ClassViewsDeps) {
    this.#deps = deps;
    this.#answers = new AnswerStore(deps.db);
    this.#homework = new HomeworkReports(deps);
  }

  read(room: Classroom): Promise<ClassView> {
    return room.me.role === "teacher" ? this.#forTeacher(room) : this.#forPupil(room);
  }

  async #forPupil(room: Classroom): Promise<PupilView> {
    const { results, scores, logins, time } = this.#deps;
    const { row, me } = room;
    const plan = planOf(row);
    const result = plan && (await results.inRound(row.id, me.player_id, plan.round));
    const isArena = plan?.mode === "arena";
    return {
      ...sharedStateOf(room, plan, time.now()),
      role: "pupil",
      name: me.name ?? "",
      setup: plan && !isArena ? setupFor(plan, me.number) : null,
      match: result?.match_id ?? null,
      hasCard: (await logins.cardOf(me)) !== undefined,
      question: await this.#answers.forPupil(room),
      arena: isArena
        ? {
            ...ownScore(await arenaStandings(scores, plan), me.number),
            isReady: result?.ready_at !== null,
          }
        : null,
      homework: await this.#homework.counts(me),
    };
  }

  async #forTeacher(room: Classroom): Promise<TeacherView> {
    const { members, scores, matches, time, addresses } = this.#deps;
    const { row, me } = room;
    const plan = planOf(row);
    const everyone = await members.withRole(row.id, "teacher", "pupil");
    const pupils = await this.#standings(
      row.id,
      everyone.filter(({ role }) => role === "pupil"),
      plan?.round,
    );
    const shown = new Set(pupils.flatMap(({ match }) => match ?? []));
    return {
      ...sharedStateOf(room, plan, time.now()),
      role: "teacher",
      code: row.code,
      locked: row.locked === 1,
      strangers: row.strangers === 1,
      teachers: await this.#teachers(
        everyone.filter(({ role }) => role === "teacher"),
        me,
      ),
      question: await this.#answers.forTeacher(row),
      arena: plan?.mode === "arena" ? await arenaStandings(scores, plan) : null,
      addresses: addresses(),
      pupils,
      boards: (await matches.readAll([...shown])).map(({ match }) => match),
      stumble: plan ? await this.#stumble(row.id, plan.firstRound) : null,
    };
  }

  async #standings(
    classId: string,
    pupils: readonly MemberRow[],
    round: number | undefined,
  ): Promise<PupilStanding[]> {
    const { results, logins, sessions } = this.#deps;
    const [resultOf, cards] = [await results.ofClass(classId), await logins.cardsOf(classId)];
    const online = await sessions.onlineAmong(pupils.map((pupil) => pupil.player_id));
    return pupils.map(({ player_id: id, number, name, winning, kept }) => {
      const result = resultOf.get(id);
      const { played = 0, won = 0 } = result ?? {};
      const match = result && result.round === round ? result.match_id : null;
      return {
        id,
        number,
        name: name ?? "",
        hasCard: cards.has(number),
        match,
        away: !online.has(id),
        played,
        won,
        winning,
        kept,
      };
    });
  }

  async #teachers(teachers: readonly MemberRow[], me: MemberRow): Promise<Teacher[]> {
    const players = await this.#deps.players.findAll(teachers.map((teacher) => teacher.player_id));
    return teachers.map(({ number, player_id: id }) => ({
      number,
      username: players.get(id)?.username ?? null,
      isMe: number === me.number,
    }));
  }

  async #stumble(classId: string, activity: number): Promise<TeacherView["stumble"]> {
    const { stumbles, matches } = this.#deps;
    const stumble = await stumbles.commonest(classId, activity);
    const record = stumble && (await matches.read(stumble.match_id));
    for (const { event, before } of record?.ok ? historyOf(record.value) : [])
      if (event.version === stumble?.version) return { setup: before, pupils: stumble.pupils };
    return null;
  }
}
