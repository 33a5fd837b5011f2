import { fail, ok } from "@lastmove/engine";
import { type Answer, CLASS_ARENA } from "@lastmove/protocol";
import { decideChoice } from "../../../kernel";
import { inBatches } from "../../../platform/limits/batches";
import { Queues } from "../../../platform/locks/queues";
import type { InBackground } from "../../../platform/time/jobs";
import type { Classroom } from "../common/access";
import type { ClassParts } from "../common/parts";
import { MOVED_ON, type Plan, planOf, setupFor } from "../common/plan";
import { isWaiting } from "../common/store";
import type { ClassRow, MemberRow } from "../common/tables";
import type { Rounds } from "./rounds";
import { arenaStandings, ownScore, pointsOf } from "./standings";

/** After so long a wait, a pupil may meet their last opponent again. */
const REMATCH_AFTER_MS = 15_000;

interface Entrant {
  readonly player_id: string;
  readonly last_opponent_id: string | null;
  readonly free_at: number;
  readonly won: number;
  readonly drawn: number;
  readonly rating: null;
}

export interface ArenaDeps extends ClassParts {
  readonly inBackground: InBackground;
  /** Pairs each with the nearest in points who was not their last opponent. */
  pairEntrants(
    entrants: readonly Entrant[],
    apart: ReadonlyMap<string, ReadonlySet<string>>,
  ): [string, string][];
}

/** Pairs a class's pupils again as each becomes free, until the time is up. */
export class ClassArenas {
  readonly #deps: ArenaDeps;
  readonly #rounds: Rounds;
  readonly #byClass = new Queues();

  constructor(deps: ArenaDeps, rounds: Rounds) {
    this.#deps = deps;
    this.#rounds = rounds;
  }

  /** Waits for no class, so that a busy one does not hold up the rest. */
  async advanceAll(): Promise<void> {
    const { classes, access, time, inBackground } = this.#deps;
    for (const id of await classes.withArena(time.now())) {
      if (this.#byClass.isBusy(id)) continue;
      inBackground(this.#byClass.run(id, () => access.locked(id, () => this.#advance(id))));
    }
  }

  /** Needs the class's lock. */
  async stop({ row }: Classroom, round: number): Promise<Answer<object>> {
    const { news, time } = this.#deps;
    const plan = planOf(row);
    if (plan?.round !== round) return MOVED_ON;
    if (plan.endsAt === undefined)
      return fail(
        "not-allowed",
        "Only an arena can be ended. Pause the class, or start something else.",
      );
    await news.save(row.id, {
      plan: JSON.stringify({ ...plan, endsAt: Math.min(plan.endsAt, time.now()) }),
    });
    return ok({});
  }

  /** Needs the class's lock. */
  async ready({ row, me }: Classroom, after: string): Promise<Answer<object>> {
    const { results, matches, news, time } = this.#deps;
    const plan = planOf(row);
    if (plan?.mode !== "arena") return MOVED_ON;
    const result = await results.inRound(row.id, me.player_id, plan.round);
    // A repeat may arrive after the next match has begun.
    if (result?.match_id !== after) return ok({});
    const latest = await matches.read(after);
    if (latest.ok && latest.value.match.status !== "over")
      return fail("not-allowed", "Finish your match first.");
    await results.markReady(me, after, time.now());
    news.send(row.id, [me]);
    return ok({});
  }

  async #advance(id: string): Promise<void> {
    const { classes, time } = this.#deps;
    const row = await classes.find("id", id);
    const plan = row && planOf(row);
    if (row === undefined || plan?.endsAt === undefined || row.unstarted || isWaiting(row)) return;
    await this.#settleSlowChoices(id);
    if (time.now() < plan.endsAt) await this.#pairFree(row, plan);
  }

  async #settleSlowChoices(classId: string): Promise<void> {
    const choosing = (await this.#rounds.unfinished(classId)).filter(
      ({ status }) => status === "waiting",
    );
    await inBatches(choosing, ({ id }) =>
      this.#deps.matches.act(id, (record, { now }) =>
        now - record.since < 1000 * CLASS_ARENA.secondsToChoose
          ? ok({ done: record.match.version })
          : decideChoice(record, 1, 0),
      ),
    );
  }

  async #pairFree(row: ClassRow, plan: Plan): Promise<void> {
    const { members, sessions, news, pairEntrants } = this.#deps;
    const pupils = await members.withRole(row.id, "pupil");
    const online = await sessions.onlineAmong(pupils.map((pupil) => pupil.player_id));
    const present = new Map(
      pupils.filter(({ player_id: id }) => online.has(id)).map((pupil) => [pupil.player_id, pupil]),
    );
    const entrants = await this.#free(row, plan, [...present.values()]);
    const pairs = pairEntrants(entrants, new Map());
    if (pairs.length === 0) return;
    // Whoever is behind takes the second seat, and so chooses who starts.
    const leadersFirst = entrants.toSorted((one, other) => pointsOf(other) - pointsOf(one));
    await inBatches(pairs, async (ids) => {
      const [one, other] = leadersFirst
        .filter(({ player_id: id }) => ids.includes(id))
        .map(({ player_id: id }) => present.get(id));
      if (one === undefined || other === undefined) return;
      const index = await this.#leastPlayed(plan, [one, other]);
      await this.#rounds.pair(row, plan, [one, other], {
        setup: setupFor(plan, index),
        index,
        firstRule: "opponent-chooses",
        first: null,
      });
    });
    await news.save(row.id);
  }

  /** Everyone is free at the start, and after that once they ask for another match. */
  async #free(row: ClassRow, plan: Plan, present: readonly MemberRow[]): Promise<Entrant[]> {
    const { results, scores, matches, time } = this.#deps;
    const resultOf = await results.ofClass(row.id);
    const free = present.flatMap((pupil) => {
      const result = resultOf.get(pupil.player_id);
      if (result?.round !== plan.round) return { pupil, since: 0, matchId: "" };
      return result.ready_at === null
        ? []
        : { pupil, since: result.ready_at, matchId: result.match_id };
    });
    if (free.length < 2) return [];
    const records = await matches.readAll(free.map(({ matchId }) => matchId));
    const standings = await arenaStandings(scores, plan);
    return free.map(({ pupil: { player_id, number }, since, matchId }) => {
      const last = records
        .find(({ match }) => match.id === matchId)
        ?.playerIds.find((id) => id !== player_id);
      const mayRepeat = present.length === 2 || time.now() - since >= REMATCH_AFTER_MS;
      const { won, drawn } = ownScore(standings, number);
      return {
        player_id,
        last_opponent_id: mayRepeat ? null : (last ?? null),
        free_at: since,
        won,
        drawn,
        rating: null,
      };
    });
  }

  /** A setup that is new to both, while there is one. Pairs start from different ones, so that neighbours cannot copy. */
  async #leastPlayed(
    { activityId = "", setups }: Plan,
    pair: readonly [MemberRow, MemberRow],
  ): Promise<number> {
    const played = (
      await Promise.all(pair.map((pupil) => this.#deps.plays.ofPupil(pupil, [activityId])))
    ).flat();
    const timesPlayed = (index: number): number =>
      played.filter(({ task }) => task === index).length;
    return setups
      .map((_, step) => (pair[0].number + step) % setups.length)
      .reduce((best, index) => (timesPlayed(index) < timesPlayed(best) ? index : best));
  }
}
