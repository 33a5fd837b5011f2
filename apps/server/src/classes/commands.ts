import { fail, ok, plain } from "@lastmove/engine";
import { type Answer, MOST_PUPILS, type Payload } from "@lastmove/protocol";
import type { Bots } from "../bots/pool";
import type { Caller, Handlers } from "../commands/command";
import type { RateLimits } from "../guards/rate-limits";
import { planMatch } from "../matches/creation";
import { hashOf, newSecret } from "../players/players";
import type { ClassRow } from "../storage/schema";
import type { Time } from "../time/time";
import { type Classes, type Classroom, MOVED_ON } from "./classes";
import { nextRotation, pairUp, planOf } from "./plan";
import type { ClassStore, Member } from "./store";

interface Parts {
  readonly classes: Classes;
  readonly store: ClassStore;
  readonly bots: Bots;
  readonly limits: RateLimits;
  readonly time: Time;
}

const NO_SUCH_CODE = fail("not-found", "No class has that code. Look at the board again.");

function flag(value: boolean | undefined, otherwise: 0 | 1): 0 | 1 {
  return value === undefined ? otherwise : value ? 1 : 0;
}

export function classCommands({
  classes,
  store,
  bots,
  limits,
  time,
}: Parts): Pick<Handlers, Extract<keyof Handlers, `class:${string}`>> {
  /** The only way into a class: in its queue, as a member, and in the role if one is named. */
  function inside<Reply>(
    id: string,
    { playerId }: Caller,
    as: Member["role"] | undefined,
    work: (room: Classroom) => Promise<Answer<Reply>>,
  ): Promise<Answer<Reply>> {
    return classes.inTurn(id, async () => {
      const room = await classes.enter(id, playerId, as);
      return room.ok ? work(room.value) : room;
    });
  }

  /**
   * Only wrong codes count, and an address's count holds up only those who have guessed wrong themselves.
   * The QR code carries the class's id, which cannot be guessed and is never slowed.
   */
  async function findByCode(
    code: string,
    { playerId, address }: Caller,
  ): Promise<Answer<ClassRow>> {
    const hasErred = await limits.hasSpent("guesses", playerId);
    const [own, shared] = [
      await limits.spend("guesses", playerId),
      await limits.spend("guessesByAddress", address),
    ];
    const limited = own ?? (hasErred ? shared : undefined);
    if (limited) return fail("rate-limited", `${limited.error.message} Or scan the QR code.`);
    const row = await store.find("code", plain(code).toUpperCase().replace(/[ -]/g, ""));
    if (row === undefined) return NO_SUCH_CODE;
    await Promise.all([
      limits.refund("guesses", playerId),
      limits.refund("guessesByAddress", address),
    ]);
    return ok(row);
  }

  async function admit(
    id: string,
    playerId: string,
    name: string | undefined,
  ): Promise<Answer<{ id: string }>> {
    const [row, members] = [await store.find("id", id), await store.members(id)];
    if (row === undefined) return NO_SUCH_CODE;
    const role = members.find((member) => member.id === playerId)?.role;
    if (role === "removed")
      return fail("forbidden", "The teacher has removed you from this class.");
    if (role !== undefined) return ok({ id });
    if (row.locked) return fail("forbidden", "The class is locked. Ask your teacher to open it.");
    if (members.filter((member) => member.role === "pupil").length >= MOST_PUPILS)
      return fail("too-large", `A class holds at most ${MOST_PUPILS} pupils.`);
    if (!(await store.hasFixedName(playerId))) await classes.nameApart(playerId, name, members);
    await store.setRole(id, playerId, "pupil", time.now());
    return ok({ id });
  }

  async function start(
    room: Classroom,
    { after, mode, setups: typed, level = "perfect", lesson }: Payload<"class:start">,
  ): Promise<Answer<object>> {
    if (after !== (planOf(room.row)?.round ?? 0)) return MOVED_ON;
    const setups: string[] = [];
    for (const setup of typed) {
      // Any pupil may have to face the bot, from the side that they choose.
      for (const first of ["me", "opponent"] as const) {
        const created = await planMatch(
          { setup, opponent: "bot", first, level },
          room.me.name,
          bots,
        );
        if (!created.ok) return created;
        if (first === "me") setups.push(created.value.setup);
      }
    }
    const pairs =
      mode === "pairs"
        ? pairUp(
            room.pupils.map(({ id }) => id),
            0,
          )
        : [];
    await classes.begin(
      room,
      { round: after + 1, firstRound: after + 1, mode, level, lesson, setups, pairs, rotation: 0 },
      { revealed: 0 },
    );
    return ok({});
  }

  async function nextRound(
    room: Classroom,
    { after, swap }: Payload<"class:round">,
  ): Promise<Answer<object>> {
    const plan = planOf(room.row);
    if (plan?.round !== after) return MOVED_ON;
    const ids = room.pupils.map(({ id }) => id);
    const rotation = swap === "partners" ? nextRotation(plan, ids) : plan.rotation;
    const kept =
      swap === "seats"
        ? plan.pairs
            .filter((pair) => pair.every((id) => ids.includes(id)))
            .map(([one, other]) => [other, one] as const)
        : [];
    const unpaired = ids.filter((id) => !kept.some((pair) => pair.includes(id)));
    await classes.begin(
      room,
      {
        ...plan,
        round: after + 1,
        rotation,
        pairs: plan.mode === "pairs" ? [...kept, ...pairUp(unpaired, rotation)] : [],
      },
      {},
    );
    return ok({});
  }

  return {
    "class:open": {
      allowance: "identity",
      asPlayer: async ({ key }, { playerId }) =>
        ok({ id: await store.open(playerId, key, time.now()) }),
    },
    "class:join": {
      allowance: "commands",
      async asPlayer({ code, id, name }, caller) {
        const found = id === undefined ? await findByCode(code ?? "", caller) : ok({ id });
        return found.ok
          ? classes.inTurn(found.value.id, () => admit(found.value.id, caller.playerId, name))
          : found;
      },
    },
    "class:reclaim": {
      allowance: "identity",
      asPlayer: ({ id, secret }, { playerId }) =>
        classes.inTurn(id, async () => {
          if ((await store.find("id", id))?.link_hash !== hashOf(secret))
            return fail("not-found", "That link is not this class's latest.");
          await store.setRole(id, playerId, "teacher", time.now());
          return ok({});
        }),
    },
    "class:view": {
      allowance: "watching",
      asPlayer: ({ id }, caller) =>
        inside(id, caller, undefined, async (room) => ok({ view: await classes.view(room) })),
    },
    "class:play": {
      allowance: "creations",
      asPlayer: (payload, caller) =>
        inside(payload.id, caller, "pupil", (room) => classes.play(room, payload)),
    },
    "class:start": {
      allowance: "creations",
      asPlayer: (payload, caller) =>
        inside(payload.id, caller, "teacher", (room) => start(room, payload)),
    },
    "class:round": {
      allowance: "creations",
      asPlayer: (payload, caller) =>
        inside(payload.id, caller, "teacher", (room) => nextRound(room, payload)),
    },
    "class:set": {
      allowance: "commands",
      asPlayer: ({ id, locked, paused, revealed }, caller) =>
        inside(id, caller, "teacher", async (room) => {
          const { row } = room;
          await classes.change(room, {
            locked: flag(locked, row.locked),
            paused: flag(paused, row.paused),
            revealed: flag(revealed, row.revealed),
          });
          return ok({});
        }),
    },
    "class:pupil": {
      allowance: "commands",
      asPlayer: ({ id, pupil, name, remove }, caller) =>
        inside(id, caller, "teacher", async (room) => {
          const role = room.members.find((member) => member.id === pupil)?.role;
          if (role !== "pupil")
            return role === "removed" && remove
              ? ok({})
              : fail("not-found", "There is no such pupil in this class.");
          if (name !== undefined) {
            await store.fixName(id, pupil);
            await classes.rename(pupil, name);
          }
          if (remove) {
            await classes.dismiss(room, pupil);
            await store.setRole(id, pupil, "removed", time.now());
          }
          await classes.change(room, {});
          return ok({});
        }),
    },
    "class:link": {
      allowance: "identity",
      asPlayer: ({ id }, caller) =>
        inside(id, caller, "teacher", async ({ members, me }) => {
          // A new link is also the cure for a leaked one.
          for (const other of members.filter(
            (member) => member.role === "teacher" && member !== me,
          ))
            await store.setRole(id, other.id, "removed", time.now());
          const secret = newSecret();
          await store.update(id, { link_hash: hashOf(secret) });
          return ok({ secret });
        }),
    },
    "class:delete": {
      allowance: "commands",
      asPlayer: ({ id }, caller) =>
        inside(id, caller, "teacher", async () => {
          await classes.delete(id);
          return ok({});
        }),
    },
  };
}
