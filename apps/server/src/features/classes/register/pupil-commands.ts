import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  MOST_PUPILS,
  type Payload,
  type Player,
  type Replies,
} from "@lastmove/protocol";
import { type Handlers, publicName } from "../../../kernel";
import { NO_SUCH_PUPIL } from "../common/members";
import type { MemberRow } from "../common/tables";
import type { Cards, CardsDeps } from "./cards";
import { classIdForCode, NO_SUCH_CODE } from "./codes";
import { distinctName } from "./names";
import type { Places } from "./places";
import { ONE_CLASS_A_CARD, REMOVED_FROM_CLASS } from "./refusals";
import type { Removal } from "./removal";

function namesOf(pupils: readonly MemberRow[], exceptId: string): string[] {
  return pupils.filter((pupil) => pupil.player_id !== exceptId).map(({ name }) => name ?? "");
}

/** The commands that change who a class's pupils are, and what they are called there. */
export function pupilCommands(
  deps: CardsDeps,
  { removal, places, cards }: { removal: Removal; places: Places; cards: Cards },
): Handlers {
  const { access, classes, members, news, players, sessions, limits, time, playerNews } = deps;

  async function rename(pupil: MemberRow, wanted: string, byTeacher: 0 | 1): Promise<void> {
    const pupils = await members.withRole(pupil.class_id, "pupil");
    const name = distinctName(wanted, namesOf(pupils, pupil.player_id));
    await members.update(pupil, { name, named_by_teacher: byTeacher });
    await playerNews.changed(pupil.player_id);
    news.send(pupil.class_id, [pupil]);
    news.standingsChanged(pupil.class_id);
  }

  async function join(
    id: string,
    player: Player,
    nickname?: string,
  ): Promise<Answer<Replies["class:join"]>> {
    const playerId = player.id;
    const [row, me] = [await classes.find("id", id), await members.find(id, playerId)];
    if (row === undefined) return NO_SUCH_CODE;
    if (me !== undefined) {
      if (me.role !== "pupil" || nickname === undefined || nickname === me.name) return ok({ id });
      if (me.named_by_teacher) return ok({ id, fixedName: me.name ?? "" });
      await rename(me, nickname, 0);
      return ok({ id });
    }
    if (player.managed) return ONE_CLASS_A_CARD;
    if (row.locked) return fail("forbidden", "The class is locked. Ask your teacher to open it.");
    const pupils = await members.withRole(id, "pupil");
    if (pupils.length >= MOST_PUPILS)
      return fail("too-large", `A class holds at most ${MOST_PUPILS} pupils.`);
    const name = distinctName(nickname ?? publicName(player), namesOf(pupils, playerId));
    await members.add(id, playerId, "pupil", name, time.now());
    news.standingsChanged(id);
    return ok({ id });
  }

  async function changePupil({
    id,
    pupil: pupilId,
    name,
    remove,
  }: Payload<"class:pupil">): Promise<Answer<object>> {
    const pupil = await members.placeOf(id, pupilId);
    const isRepeat = pupil?.role === "removed" && remove;
    if (pupil === undefined || (pupil.role !== "pupil" && !isRepeat)) return NO_SUCH_PUPIL;
    if (remove) await removal.removeMember(pupil);
    else if (name !== undefined) await rename(pupil, name, 1);
    await news.save(id);
    return ok({});
  }

  async function merge({ id, from, into }: Payload<"class:merge">): Promise<Answer<object>> {
    if (from === into) return fail("invalid", "Choose two different pupils.");
    const [double, kept] = [await members.pupil(id, from), await members.pupil(id, into)];
    if (!double.ok) return double;
    return kept.ok ? places.merge(double.value, kept.value) : kept;
  }

  return {
    "class:join": {
      limit: "commands",
      async asPlayer({ code = "", id, name }, caller) {
        const found =
          id === undefined ? await classIdForCode(code, caller, classes, limits) : ok(id);
        if (!found.ok) return found;
        const { playerId } = caller;
        await sessions.saveOnline();
        return access.locked(found.value, async () => {
          const place = await members.placeOf(found.value, playerId);
          if (place?.role === "removed") return REMOVED_FROM_CLASS;
          if (place?.role === "pupil" && place.player_id !== playerId) {
            // It rewrites all of the pupil's matches, so it is rationed.
            const taken =
              (await limits.spend("identity", playerId)) ??
              (await places.handOver(place, playerId));
            if (!taken.ok) return taken;
          }
          return players.unlessErased(playerId, (player) => join(found.value, player, name));
        });
      },
    },
    "class:pupil": {
      limit: "commands",
      asPlayer: (payload, { playerId }) =>
        access.change(payload.id, playerId, "teacher", () => changePupil(payload)),
    },
    "class:enrol": {
      limit: "identity",
      asPlayer: (payload, { playerId, address }) =>
        access.change(payload.id, playerId, "teacher", () => cards.enrol(payload, address)),
    },
    "class:card": {
      limit: "creations",
      asPlayer: (payload, { playerId }) =>
        access.change(payload.id, playerId, "teacher", () => cards.give(payload)),
    },
    "class:merge": {
      limit: "commands",
      asPlayer: (payload, { playerId }) =>
        access.change(payload.id, playerId, "teacher", () => merge(payload)),
    },
  };
}
