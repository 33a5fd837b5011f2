import { fail, ok, type Random } from "@lastmove/engine";
import { type Answer, MOST_ASSIGNMENTS, MOST_TRIES, type Payload } from "@lastmove/protocol";
import type { Caller, Handlers, Policy } from "../../../kernel";
import { newId } from "../../../platform/database/ids";
import type { Classroom } from "../common/access";
import { ActivityStore } from "../common/activities";
import { readDue, zoneOf } from "../common/calendar";
import type { ClassParts } from "../common/parts";
import { asOwner } from "../common/store";
import type { TaskRow } from "../common/tables";
import { TaskStore } from "../common/tasks";
import { findAssignment, NO_SUCH_ASSIGNMENT } from "./reports";
import { makeTasks } from "./variants";

/** No takeback, since the first move is the answer. It goes on while the class is paused. */
const HOMEWORK_POLICY: Policy = {
  rematch: false,
  forfeits: false,
  abort: false,
  takeback: false,
  pause: false,
};

const MOST_WAITING = 4;

type Attempted = Answer<{ match: string }>;

export interface HomeworkDeps extends ClassParts {
  readonly random: Random;
}

export function homeworkCommands(deps: HomeworkDeps): Handlers {
  const {
    db,
    time,
    access,
    members,
    activities,
    tasks,
    plays,
    players,
    matches,
    news,
    setups,
    random,
  } = deps;

  /** The answer to `class:assign` if it is to set nothing new. */
  async function withoutNewHomework(
    id: string,
    key: string | undefined,
  ): Promise<Answer<{ assignment: string }> | undefined> {
    const earlier = key === undefined ? undefined : await activities.find(id, "create_key", key);
    if (earlier !== undefined) return ok({ assignment: earlier.id });
    return (await activities.countHomework(id)) < MOST_ASSIGNMENTS
      ? undefined
      : fail(
          "too-large",
          `A class keeps at most ${MOST_ASSIGNMENTS} pieces of homework. Remove an old one.`,
        );
  }

  async function assign(
    request: Payload<"class:assign">,
    playerId: string,
  ): Promise<Answer<{ assignment: string }>> {
    const { id, title, key, due = null, timeZone } = request;
    const room = await access.read(id, playerId, "teacher");
    if (!room.ok) return room;
    const early = await withoutNewHomework(id, key);
    if (early !== undefined) return early;
    const made = await makeTasks(request, await members.withRole(id, "pupil"), setups, random);
    if (!made.ok) return made;

    return access.change(id, playerId, "teacher", async ({ row }) => {
      const late = await withoutNewHomework(id, key);
      if (late !== undefined) return late;
      const assignment = newId();
      await db.transaction().execute(async (transaction) => {
        await new ActivityStore(transaction).add({
          id: assignment,
          class_id: id,
          kind: "homework",
          title,
          at: time.now(),
          due: readDue(due, timeZone ?? zoneOf(row)),
          tasks: new Set(made.value.map(({ task }) => task)).size,
          own_numbers: request.ownNumbers ? 1 : 0,
          create_key: key ?? null,
        });
        await new TaskStore(transaction).add(
          made.value.map((task) => ({ ...task, class_id: id, activity_id: assignment })),
        );
      });
      await news.save(id, { time_zone: row.time_zone ?? timeZone ?? null });
      return ok({ assignment });
    });
  }

  async function change(
    { row }: Classroom,
    { assignment, title, due, remove }: Payload<"class:assignment">,
  ): Promise<Answer<object>> {
    const found = await findAssignment(activities, row.id, assignment);
    if (!found.ok) return remove ? ok({}) : found;
    if (remove) {
      await matches.callOff(await plays.unfinished(assignment), "teacher");
      await activities.delete(found.value);
    } else {
      await activities.update(assignment, {
        title: title ?? found.value.title,
        due: due === undefined ? found.value.due : readDue(due, zoneOf(row)),
      });
    }
    await news.save(row.id);
    return ok({});
  }

  /** The pupil's own task, or the answer to `class:attempt` if it is to make no new match. */
  async function nextAttempt(
    { me }: Classroom,
    { id, assignment, index }: Payload<"class:attempt">,
  ): Promise<TaskRow | Attempted> {
    const own = await tasks.forPupil(id, [assignment], me.number);
    const task = own[index];
    if (task === undefined)
      return own.length === 0
        ? NO_SUCH_ASSIGNMENT
        : fail("not-found", `That homework has ${own.length} tasks, counted from 0.`);
    const earlier = (await plays.ofPupil(me, [assignment])).filter((play) => play.task === index);
    const unfinished = earlier.findLast(({ outcome }) => outcome === "playing");
    if (unfinished !== undefined) return ok({ match: unfinished.match_id });
    return earlier.length < MOST_TRIES
      ? task
      : fail("not-allowed", `That is ${MOST_TRIES} tries at this task. Ask your teacher for help.`);
  }

  async function attempt(
    request: Payload<"class:attempt">,
    { playerId, signal }: Caller,
  ): Promise<Attempted> {
    const { id, assignment, index, first } = request;
    const before = await access.read(id, playerId, "pupil");
    const task = before.ok ? await nextAttempt(before.value, request) : before;
    if ("ok" in task) return task;
    const planned = await setups.planAgainstBot(id, { setup: task.setup, first }, signal);
    if (!planned.ok) return planned;

    return access.change(id, playerId, "pupil", async (room) => {
      const late = await nextAttempt(room, request);
      if ("ok" in late) return late;
      return players.sharedUnlessErased(playerId, async () => {
        const match = await matches.create({
          created: {
            ...planned.value,
            name: room.me.name ?? "",
            class: { id, round: 0, assignment, index },
            ...(task.is_fresh === 1 && { fresh: true }),
          },
          creatorId: playerId,
          owner: asOwner(id),
          policy: HOMEWORK_POLICY,
        });
        news.send(id, [room.me]);
        return ok({ match });
      });
    });
  }

  return {
    "class:assign": {
      limit: "identity",
      // A queue of its own, since dealing many fresh games must not hold up the lesson.
      asPlayer: (request, { playerId }) =>
        setups.inTurn(
          `${playerId} homework`,
          request.setups ?? [],
          () => assign(request, playerId),
          1 / MOST_WAITING,
        ),
    },
    "class:assignment": {
      limit: "commands",
      asPlayer: (request, { playerId }) =>
        access.change(request.id, playerId, "teacher", (room) => change(room, request)),
    },
    "class:attempt": { limit: "creations", asPlayer: attempt },
  };
}
