import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  CLASS_ARENA,
  type Created,
  type Match,
  type Payload,
} from "@lastmove/protocol";
import { hashOf, type NewMatch, type Policy } from "../../../kernel";
import { newId } from "../../../platform/database/ids";
import { inBatches } from "../../../platform/limits/batches";
import { MINUTE_MS } from "../../../platform/time/time";
import type { Classroom } from "../common/access";
import { ActivityStore, titleFor } from "../common/activities";
import type { ClassParts } from "../common/parts";
import { MOVED_ON, nextRound, type Plan, pairUp, planOf, roundOf, setupFor } from "../common/plan";
import { isHomework } from "../common/results";
import { asOwner, ClassStore, isWaiting } from "../common/store";
import type { ClassRow, MemberRow } from "../common/tables";

/** The teacher starts each round. Nobody loses by leaving, unless there is a clock. */
export function policyOf({ clock }: Plan): Policy {
  return clock === undefined
    ? { rematch: false, forfeits: false }
    : { rematch: false, claim: false };
}

/** What a teacher chooses of an activity. */
export type Choices = Pick<Plan, "mode" | "level" | "lesson" | "setups" | "clock"> & {
  readonly minutes?: number | undefined;
};

function titleOf({ mode, setups, lesson }: Plan): string {
  return mode === "arena" && setups.length > 1 && lesson === undefined
    ? "Class arena"
    : titleFor(setups[0] ?? "", lesson);
}

/** Moves a class from one round to the next. All but `startUnstarted` need the class's lock. */
export class Rounds {
  readonly #deps: ClassParts;

  constructor(deps: ClassParts) {
    this.#deps = deps;
  }

  /** Its setups have been checked, and written in full. */
  async startActivity(
    { row }: Classroom,
    after: number,
    choices: Choices,
  ): Promise<Answer<object>> {
    const { db, time } = this.#deps;
    if (after !== roundOf(row)) return MOVED_ON;
    const { minutes = CLASS_ARENA.minutes.usual, ...chosen } = choices;
    const [round, activityId, startedAt] = [after + 1, newId(), time.now()];
    const endsAt = chosen.mode === "arena" ? startedAt + minutes * MINUTE_MS : undefined;
    const pairs = chosen.mode === "pairs" ? pairUp(await this.#present(row.id), 0) : [];
    const plan = {
      ...chosen,
      round,
      firstRound: round,
      activityId,
      startedAt,
      endsAt,
      pairs,
      rotation: 0,
    };
    const change = { ...this.#changeFor(plan), revealed: 0 } as const;
    await db.transaction().execute(async (transaction) => {
      await new ClassStore(transaction).update(row.id, change);
      await new ActivityStore(transaction).add({
        id: activityId,
        class_id: row.id,
        kind: plan.mode,
        title: titleOf(plan),
        at: startedAt,
        first_round: round,
        lesson: plan.lesson ?? null,
      });
    });
    await this.startMatches({ ...row, ...change });
    return ok({});
  }

  async startRound(
    { row }: Classroom,
    { after, swap }: Payload<"class:round">,
  ): Promise<Answer<object>> {
    const plan = planOf(row);
    if (plan?.round !== after) return MOVED_ON;
    if (plan.mode === "arena")
      return fail("not-allowed", "An arena has no rounds. Start a new one.");
    const next = nextRound(plan, await this.#present(row.id), swap);
    const change = this.#changeFor({ ...next, roundStartedAt: this.#deps.time.now() });
    await this.#deps.classes.update(row.id, change);
    await this.startMatches({ ...row, ...change });
    return ok({});
  }

  /** Stores a change that may pause the class or let it go on, and stops or starts its clocks. */
  async save(row: ClassRow, change: Partial<ClassRow>): Promise<void> {
    const { news } = this.#deps;
    const hasClocks = planOf(row)?.clock !== undefined;
    if (!hasClocks || isWaiting(row) === isWaiting({ ...row, ...change }))
      return news.save(row.id, change);
    await news.saveQuietly(row.id, { ...change, unstarted: 1 });
    await this.startMatches({ ...row, ...change, unstarted: 1 });
  }

  /** Begins a match between two pupils, unless either has been erased. */
  async pair(
    row: ClassRow,
    plan: Plan,
    [one, other]: readonly [MemberRow, MemberRow],
    start: Pick<Created, "setup" | "firstRule" | "first"> & { index?: number },
    key?: string,
  ): Promise<void> {
    const { players, matches } = this.#deps;
    const { index, ...opening } = start;
    const match: NewMatch = {
      created: {
        type: "created",
        ...opening,
        name: one.name ?? "",
        public: false,
        clock: plan.clock,
        class: { id: row.id, round: plan.round, index },
      },
      creatorId: one.player_id,
      guest: { id: other.player_id, name: other.name ?? "" },
      key,
      owner: asOwner(row.id),
      policy: { ...policyOf(plan), abort: false },
    };
    await players.unlessEitherErased(one.player_id, other.player_id, async () =>
      ok(await matches.create(match)),
    );
  }

  /** Finishes the starting of any round that a crash or a failed write cut short. */
  async startUnstarted(): Promise<void> {
    const { classes, access } = this.#deps;
    for (const id of await classes.unstarted())
      await access.locked(id, async () => this.startMatches(await classes.find("id", id)));
  }

  /** Calls off earlier rounds' matches, begins this round's pairs and sets the clocks, if that is not done. */
  async startMatches(row: ClassRow | undefined): Promise<void> {
    const plan = row?.unstarted ? planOf(row) : undefined;
    if (row === undefined || plan === undefined) return;
    const { classes, members, results, stumbles, matches, news } = this.#deps;
    const { round } = plan;
    const outdated = (await this.unfinished(row.id)).filter(
      (match) => match.class?.round !== round,
    );
    await matches.callOff(
      outdated.map(({ id }) => id),
      "teacher",
    );
    await stumbles.forgetBefore(row.id, plan.firstRound);

    const resultOf = await results.ofClass(row.id);
    const waiting = (await members.withRole(row.id, "pupil")).filter(
      (pupil) => resultOf.get(pupil.player_id)?.round !== round,
    );
    await inBatches([...plan.pairs.entries()], async ([index, ids]) => {
      const [one, other] = ids.map((id) => waiting.find((pupil) => pupil.player_id === id));
      if (one === undefined || other === undefined) return;
      // Should two nodes both get here, the key makes it one match. No pupil can guess it.
      const key = hashOf(`${row.open_key} ${round}`);
      await this.pair(
        row,
        plan,
        [one, other],
        { setup: setupFor(plan, index), firstRule: "me", first: 0 },
        key,
      );
    });
    if (plan.clock)
      await matches.setClocks(
        (await this.unfinished(row.id)).map(({ id }) => id),
        isWaiting(row),
      );
    await classes.update(row.id, { unstarted: 0 });
    await news.sendToAll(row.id);
  }

  /** The class's unfinished matches, but not homework. */
  async unfinished(classId: string): Promise<Match[]> {
    const { matches, unfinished, plays } = this.#deps;
    const ids = await unfinished.ofOwner(asOwner(classId));
    const homework = await plays.homeworkAmong(ids);
    const records = await matches.readAll(ids.filter((id) => !homework.has(id)));
    return records.map(({ match }) => match).filter((match) => !isHomework(match));
  }

  /** The plan is committed before its matches, so that `startUnstarted` can finish a start that was interrupted. */
  #changeFor(plan: Plan): Partial<ClassRow> {
    return {
      plan: JSON.stringify(plan),
      // A choice of who starts may be due after the last pairing.
      arena_until: plan.endsAt === undefined ? null : plan.endsAt + MINUTE_MS,
      question: null,
      paused: 0,
      unstarted: 1,
      used_at: this.#deps.time.now(),
    };
  }

  async #present(classId: string): Promise<string[]> {
    const { members, sessions } = this.#deps;
    const ids = (await members.withRole(classId, "pupil")).map((pupil) => pupil.player_id);
    const online = await sessions.onlineAmong(ids);
    return ids.filter((id) => online.has(id));
  }
}
