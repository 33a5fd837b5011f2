import { sql } from "kysely";
import type { Database } from "../../../platform/database/database";
import { IdeaStore } from "../common/ideas";
import { LoginStore } from "../common/logins";
import { MemberStore } from "../common/members";
import { PlayStore } from "../common/plays";
import { ResultStore } from "../common/results";
import { ScoreStore } from "../common/scores";
import { type MemberRow, WORK_TABLES } from "../common/tables";

/** Puts another id wherever a class has this member's. It must have none of that id yet. */
export async function changePlayerId(
  transaction: Database,
  { class_id: classId, player_id: oldId }: MemberRow,
  newId: string,
): Promise<void> {
  for (const table of ["class_members", "class_results", "class_stumbles"] as const) {
    await transaction
      .updateTable(table)
      .set({ player_id: newId })
      .where("class_id", "=", classId)
      .where("player_id", "=", oldId)
      .execute();
  }
  await transaction
    .updateTable("classes")
    .set({
      plan: sql`replace(plan, ${oldId}, ${newId})`,
      // With the class's id, because the new player may have used the same key.
      open_key: sql`replace(open_key, ${oldId}, ${`${newId} ${classId}`})`,
    })
    .where("id", "=", classId)
    .execute();
}

/** Adds all that one pupil has done to another's. `forgetMember` then removes what is left of the first. */
export async function addWork(
  transaction: Database,
  from: MemberRow,
  into: MemberRow,
): Promise<void> {
  const logins = new LoginStore(transaction);
  await new MemberStore(transaction).update(into, {
    winning: into.winning + from.winning,
    kept: into.kept + from.kept,
  });
  await new ResultStore(transaction).addTo(from.class_id, from.player_id, into.player_id);
  await new PlayStore(transaction).move(from, into);
  await new ScoreStore(transaction).addAll(from, into);
  await new IdeaStore(transaction).addAll(from, into);
  await transaction
    .updateTable("class_answers")
    .set({ pupil: into.number })
    .where("class_id", "=", from.class_id)
    .where("pupil", "=", from.number)
    .where(
      sql<boolean>`not exists (select 1 from class_answers where class_id = ${into.class_id} and pupil = ${into.number})`,
    )
    .execute();
  // A place has one card.
  if (await logins.cardOf(into)) await logins.retireCard(from);
  await logins.move(from, into);
}

/** The "player merged" hook. Gives the ids of the classes that have changed. */
export async function handOverClasses(
  transaction: Database,
  guestId: string,
  accountId: string,
): Promise<string[]> {
  const members = new MemberStore(transaction);
  const memberships = await members.ofPlayers([guestId]);
  for (const guest of memberships) {
    const account = await members.find(guest.class_id, accountId);
    if (account === undefined) await changePlayerId(transaction, guest, accountId);
    else await combine(transaction, guest, account);
  }
  await new LoginStore(transaction).handOver(guestId, accountId);
  return memberships.map((member) => member.class_id);
}

/** Where both are in a class, the account keeps its name there, and gets the higher role and the sum of the results. */
async function combine(transaction: Database, guest: MemberRow, account: MemberRow): Promise<void> {
  const members = new MemberStore(transaction);
  const role = [guest.role, account.role].includes("teacher") ? "teacher" : "pupil";
  const named = account.name === null ? guest : account;
  await members.add(account.class_id, account.player_id, role, null, account.joined_at);
  await members.update(account, {
    name: role === "pupil" ? named.name : null,
    named_by_teacher: named.named_by_teacher,
    is_colleague: guest.is_colleague || account.is_colleague,
  });
  await addWork(transaction, guest, account);
  if (role === "teacher") await forgetWork(transaction, account);
}

/** What a pupil did in each activity, and their card. */
export async function forgetWork(transaction: Database, member: MemberRow): Promise<void> {
  await new LoginStore(transaction).retireCard(member);
  for (const table of WORK_TABLES)
    await transaction
      .deleteFrom(table)
      .where("class_id", "=", member.class_id)
      .where("pupil", "=", member.number)
      .execute();
}
