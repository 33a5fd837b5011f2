import { fail, ok } from "@lastmove/engine";
import { type Answer, MOST_TEACHERS, type Payload, type Player } from "@lastmove/protocol";
import { type Handlers, hashOf, newSecret } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { DAY_MS } from "../../../platform/time/time";
import type { Classroom } from "../common/access";
import { LoginStore } from "../common/logins";
import { MemberStore } from "../common/members";
import type { ClassParts } from "../common/parts";
import type { MemberRow } from "../common/tables";
import { ONE_CLASS_A_CARD, REMOVED_FROM_CLASS } from "./refusals";
import type { Removal } from "./removal";

const INVITATION_MS = 7 * DAY_MS;
const USED_INVITATION = fail(
  "not-found",
  "That invitation has been used, or is over a week old. Ask for a new one.",
);

/** The commands that make and end a class, and change who teaches it. */
export function teacherCommands(deps: ClassParts, removal: Removal): Handlers {
  const { db, time, access, classes, members, news, players } = deps;

  /** A card must never lead to a teacher's place. Needs the class's lock. */
  async function addTeacher(
    transaction: Database,
    id: string,
    playerId: string,
  ): Promise<MemberRow> {
    const teacher = await new MemberStore(transaction).add(
      id,
      playerId,
      "teacher",
      null,
      time.now(),
    );
    await new LoginStore(transaction).retireCard(teacher);
    news.standingsChanged(id);
    return teacher;
  }

  /** The old link may have leaked, so a new one removes everyone who came by it. */
  async function renewLink({ row, me }: Classroom): Promise<Answer<{ secret: string }>> {
    const secret = newSecret();
    await classes.update(row.id, { link_hash: hashOf(secret) });
    const others = (await members.withRole(row.id, "teacher")).filter(
      ({ number, is_colleague }) => number !== me.number && !is_colleague,
    );
    if (others.length > 0) await withdrawInvitations(row.id);
    for (const teacher of others) await removal.removeMember(teacher);
    news.standingsChanged(row.id);
    return ok({ secret });
  }

  async function withdrawInvitations(id: string): Promise<void> {
    await db.deleteFrom("class_invitations").where("class_id", "=", id).execute();
  }

  async function invite({ row, me }: Classroom): Promise<Answer<{ secret: string }>> {
    const secret = newSecret();
    const latest = db
      .selectFrom("class_invitations")
      .select("hash")
      .where("class_id", "=", row.id)
      .orderBy("at", "desc")
      .limit(MOST_TEACHERS - 1);
    await db
      .deleteFrom("class_invitations")
      .where("class_id", "=", row.id)
      .where("hash", "not in", latest)
      .execute();
    await members.update(me, { is_colleague: 1 });
    await db
      .insertInto("class_invitations")
      .values({ class_id: row.id, hash: hashOf(secret), at: time.now() })
      .execute();
    return ok({ secret });
  }

  async function accept(
    { id, secret }: Payload<"class:accept">,
    player: Player,
  ): Promise<Answer<object>> {
    const teachers = await members.withRole(id, "teacher");
    if (teachers.some((teacher) => teacher.player_id === player.id)) return ok({});
    const invitation = await db
      .selectFrom("class_invitations")
      .selectAll()
      .where("class_id", "=", id)
      .where("hash", "=", hashOf(secret))
      .executeTakeFirst();
    if (invitation === undefined || time.now() - invitation.at > INVITATION_MS)
      return USED_INVITATION;
    if (player.username === undefined)
      return fail(
        "forbidden",
        "A colleague needs an account. Sign in, then open the invitation again.",
      );
    if (teachers.length >= MOST_TEACHERS)
      return fail("too-large", `A class has at most ${MOST_TEACHERS} teachers.`);
    await db.transaction().execute(async (transaction) => {
      await transaction
        .deleteFrom("class_invitations")
        .where("class_id", "=", id)
        .where("hash", "=", invitation.hash)
        .execute();
      await new MemberStore(transaction).update(await addTeacher(transaction, id, player.id), {
        is_colleague: 1,
      });
    });
    return ok({});
  }

  /** They may know the private link, or hold an invitation, so those go too. */
  async function dismiss(id: string, number: number): Promise<Answer<object>> {
    const teacher = await members.byNumber(id, number);
    if (teacher?.role === "removed") return ok({});
    if (teacher?.role !== "teacher")
      return fail("not-found", "There is no such teacher in this class.");
    if ((await members.withRole(id, "teacher")).length === 1)
      return fail("not-allowed", "A class needs a teacher. Delete it instead.");
    await withdrawInvitations(id);
    await classes.update(id, { link_hash: null });
    await removal.removeMember(teacher);
    news.standingsChanged(id);
    return ok({});
  }

  return {
    "class:open": {
      limit: "identity",
      asPlayer: (request, { playerId }) =>
        players.unlessErased(playerId, async ({ managed }) => {
          if (managed) return ONE_CLASS_A_CARD;
          const id = await classes.open(playerId, request, time.now());
          return (await members.find(id, playerId))?.role === "teacher"
            ? ok({ id })
            : REMOVED_FROM_CLASS;
        }),
    },
    "class:reclaim": {
      limit: "identity",
      asPlayer: ({ id, secret }, { playerId }) =>
        access.locked(id, async () => {
          if ((await classes.find("id", id))?.link_hash !== hashOf(secret))
            return fail("not-found", "That link is not this class's latest.");
          return players.unlessErased(playerId, async ({ managed }) => {
            if (managed) return ONE_CLASS_A_CARD;
            await db.transaction().execute((transaction) => addTeacher(transaction, id, playerId));
            return ok({});
          });
        }),
    },
    "class:link": {
      limit: "identity",
      asPlayer: ({ id }, { playerId }) => access.change(id, playerId, "teacher", renewLink),
    },
    "class:invite": {
      limit: "identity",
      asPlayer: ({ id }, { playerId }) => access.change(id, playerId, "teacher", invite),
    },
    "class:accept": {
      limit: "identity",
      asPlayer: (payload, { playerId }) =>
        access.locked(payload.id, () =>
          players.unlessErased(playerId, (player) => accept(payload, player)),
        ),
    },
    "class:dismiss": {
      limit: "commands",
      asPlayer: ({ id, teacher }, { playerId }) =>
        access.change(id, playerId, "teacher", () => dismiss(id, teacher)),
    },
    "class:delete": {
      limit: "commands",
      asPlayer: ({ id }, { playerId }) =>
        access.change(id, playerId, "teacher", async () => {
          await removal.deleteClass(id);
          return ok({});
        }),
    },
  };
}
