import { setImmediate as nextTurn } from "node:timers/promises";
import { type Erasure, type MatchRecord, type PlayerNews, vacateSeats } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { newId } from "../../../platform/database/ids";
import { UNUSED_FOR_MS } from "../common/calendar";
import { LoginStore } from "../common/logins";
import { MemberStore, REMOVED } from "../common/members";
import type { ClassParts } from "../common/parts";
import { ResultStore } from "../common/results";
import { asOwner } from "../common/store";
import { StumbleStore } from "../common/stumbles";
import type { MemberRow } from "../common/tables";
import type { TeacherVisits } from "../common/visits";
import { changePlayerId, forgetWork } from "./merging";

const FORMER_PUPIL = { id: "former-pupil", name: "Former pupil" };

export interface RemovalDeps extends ClassParts {
  readonly visits: TeacherVisits;
  readonly erasure: Erasure;
  readonly playerNews: PlayerNews;
}

async function forgetMember(transaction: Database, member: MemberRow): Promise<void> {
  await new MemberStore(transaction).update(member, REMOVED);
  await new ResultStore(transaction).forget(member.class_id, member.player_id);
  await new StumbleStore(transaction).forgetPupil(member.class_id, member.player_id);
  await forgetWork(transaction, member);
}

/** Their name and results go. Their partners keep their own, against a "Former pupil". */
export async function vacatePlace(transaction: Database, member: MemberRow): Promise<void> {
  await forgetMember(transaction, member);
  await vacateSeats(transaction, asOwner(member.class_id), member.player_id, FORMER_PUPIL);
  await transaction
    .deleteFrom("class_assessments")
    .where("class_id", "=", member.class_id)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("matches").select("id").whereRef("id", "=", "match_id"))),
    )
    .execute();
}

/** Takes a member out of a class, or a class off the server. Matches are ended first, so that nothing is still writing to them. */
export class Removal {
  readonly #deps: RemovalDeps;

  constructor(deps: RemovalDeps) {
    this.#deps = deps;
  }

  /** Needs the class's lock. */
  async removeMember(member: MemberRow): Promise<void> {
    const { db, matches, news, playerNews } = this.#deps;
    const own = await this.unfinishedOf(member);
    await matches.callOff(
      own.map(({ match }) => match.id),
      "teacher",
    );
    await db.transaction().execute((transaction) => vacatePlace(transaction, member));
    await playerNews.changed(member.player_id);
    news.send(member.class_id, [member]);
    await this.eraseRetiredCards();
  }

  async unfinishedOf({
    class_id: classId,
    player_id: playerId,
  }: MemberRow): Promise<MatchRecord[]> {
    const { matches, unfinished } = this.#deps;
    const records = await matches.readAll(await unfinished.ofPlayer(playerId));
    return records.filter(({ match }) => match.class?.id === classId);
  }

  /** A card's player exists only for the card. Needs no player's lock to be held. */
  async eraseRetiredCards(): Promise<void> {
    const { logins, erasure } = this.#deps;
    for (const playerId of await logins.retired()) {
      await erasure.erase(playerId);
      await nextTurn();
    }
  }

  /**
   * The "player erased" hook. A place that has a card is on the teacher's register, and goes back to its card.
   * Any other is emptied, and stays under an id that is nobody's, so that its number is not used again.
   */
  async forgetPlayer(transaction: Database, playerId: string): Promise<void> {
    for (const member of await new MemberStore(transaction).everOf(playerId)) {
      const { player_id: heir = playerId } =
        (await new LoginStore(transaction).cardOf(member)) ?? {};
      if (heir === playerId) await forgetMember(transaction, member);
      await changePlayerId(transaction, member, heir === playerId ? newId() : heir);
      this.#deps.news.standingsChanged(member.class_id);
    }
    await new LoginStore(transaction).forgetPlayer(playerId);
  }

  /** Needs the class's lock. */
  async deleteClass(id: string): Promise<void> {
    const { classes, members, matches, unfinished, news } = this.#deps;
    const everyone = await members.withRole(id, "teacher", "pupil");
    await matches.callOff(await unfinished.ofOwner(asOwner(id)), "teacher");
    await classes.delete(id);
    news.send(id, everyone);
    await this.eraseRetiredCards();
  }

  async deleteUnused(): Promise<void> {
    const { classes, access, visits, time } = this.#deps;
    await visits.save();
    await this.eraseRetiredCards();
    const cutOff = time.now() - UNUSED_FOR_MS;
    for (const id of await classes.unusedSince(cutOff)) {
      await access.locked(id, async () => {
        const row = await classes.find("id", id);
        if (row !== undefined && row.used_at < cutOff) await this.deleteClass(id);
      });
    }
  }
}
