import { fail, ok } from "@lastmove/engine";
import { type Answer, CLASS_ARENA, MOST_SETUPS, type Payload } from "@lastmove/protocol";
import type { Caller, Handlers } from "../../../kernel";
import { type Classroom, PAUSED } from "../common/access";
import type { ClassParts } from "../common/parts";
import { MOVED_ON, planOf, roundOf, setupFor } from "../common/plan";
import { asOwner, isWaiting } from "../common/store";
import { policyOf, type Rounds } from "./rounds";

const MOST_MATCHES_A_ROUND = 60;
const ARENA_LEVEL = 1;

type Played = Answer<{ match: string }>;

function flag(value: boolean | undefined, otherwise: 0 | 1): 0 | 1 {
  return value === undefined ? otherwise : value ? 1 : 0;
}

/** Setups are checked before the class's lock is taken. The class may change meanwhile, so it is read again under the lock. */
export function activityCommands(deps: ClassParts, rounds: Rounds): Handlers {
  const { access, results, news, matches, players, setups } = deps;

  async function setupsFor({
    id,
    setups: given,
    level,
    freshLevel = ARENA_LEVEL,
  }: Payload<"class:start">): Promise<Answer<string[]>> {
    const found: string[] = [];
    for (const setup of given ?? []) {
      const checked = await setups.check(id, setup, level);
      if (!checked.ok) return checked;
      found.push(checked.value);
    }
    while (given === undefined && found.length < MOST_SETUPS)
      found.push(await setups.deal(id, freshLevel));
    return ok(found);
  }

  async function start(
    activity: Payload<"class:start">,
    playerId: string,
  ): Promise<Answer<object>> {
    const { id, after, mode, level = "perfect", lesson, minutes } = activity;
    const room = await access.read(id, playerId, "teacher");
    if (!room.ok) return room;
    if (after !== roundOf(room.value.row)) return MOVED_ON;
    const found = await setupsFor(activity);
    if (!found.ok) return found;
    const { clock = mode === "arena" ? CLASS_ARENA.clock : null } = activity;
    const choices = {
      mode,
      level,
      lesson,
      minutes,
      setups: found.value,
      clock: clock ?? undefined,
    };
    return access.change(id, playerId, "teacher", (now) =>
      rounds.startActivity(now, after, choices),
    );
  }

  /** The answer to `class:play` if it is to make no new match. */
  async function withoutNewMatch(
    { row, me }: Classroom,
    round: number,
  ): Promise<Played | undefined> {
    const plan = planOf(row);
    if (plan?.round !== round) return MOVED_ON;
    if (plan.mode === "arena") return fail("not-allowed", "In an arena you play your classmates.");
    const result = await results.inRound(row.id, me.player_id, round);
    const latest = result && (await matches.read(result.match_id));
    if (latest?.ok && latest.value.match.status !== "over")
      return ok({ match: latest.value.match.id });
    if (isWaiting(row)) return PAUSED;
    return (result?.tries ?? 0) < MOST_MATCHES_A_ROUND
      ? undefined
      : fail("not-allowed", "That is enough matches for one round.");
  }

  async function play(
    { id, round, first }: Payload<"class:play">,
    { playerId, signal }: Caller,
  ): Promise<Played> {
    const before = await access.read(id, playerId, "pupil");
    if (!before.ok) return before;
    const plan = planOf(before.value.row);
    const early = await withoutNewMatch(before.value, round);
    if (early !== undefined || plan === undefined) return early ?? MOVED_ON;
    const { level, clock } = plan;
    const planned = await setups.planAgainstBot(
      id,
      { setup: setupFor(plan, before.value.me.number), first, level, clock },
      signal,
    );
    if (!planned.ok) return planned;

    return access.change(id, playerId, "pupil", async (room) => {
      await rounds.startMatches(room.row);
      const late = await withoutNewMatch(room, round);
      if (late !== undefined) return late;
      return players.sharedUnlessErased(playerId, async () => {
        const match = await matches.create({
          created: { ...planned.value, name: room.me.name ?? "", class: { id, round } },
          creatorId: playerId,
          owner: asOwner(id),
          policy: policyOf(plan),
        });
        news.send(id, [room.me]);
        return ok({ match });
      });
    });
  }

  return {
    "class:start": {
      limit: "creations",
      asPlayer: (activity, { playerId }) =>
        setups.inTurn(playerId, activity.setups ?? [], () => start(activity, playerId)),
    },
    "class:play": { limit: "creations", asPlayer: play },
    "class:round": {
      limit: "creations",
      asPlayer: (payload, { playerId }) =>
        access.change(payload.id, playerId, "teacher", (room) => rounds.startRound(room, payload)),
    },
    "class:set": {
      limit: "commands",
      asPlayer: ({ id, locked, paused, revealed, strangers, title, timeZone }, { playerId }) =>
        access.change(id, playerId, "teacher", async ({ row }) => {
          await rounds.save(row, {
            locked: flag(locked, row.locked),
            paused: flag(paused, row.paused),
            revealed: flag(revealed, row.revealed),
            strangers: flag(strangers, row.strangers),
            title: title === undefined ? row.title : title,
            time_zone: timeZone ?? row.time_zone,
          });
          return ok({});
        }),
    },
  };
}
