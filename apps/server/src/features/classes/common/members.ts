import { fail, ok } from "@lastmove/engine";
import type { Answer, OwnClasses } from "@lastmove/protocol";
import { sql } from "kysely";
import type { Membership } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { jsonList } from "../../../platform/database/json-rows";
import { UNUSED_FOR_MS } from "./calendar";
import { LoginStore } from "./logins";
import type { MemberRow } from "./tables";

const MOST_CLASSES_LISTED = 50;

/** What is left of a member who has gone: only that they may not come back by the code. */
export const REMOVED = { role: "removed", name: null, winning: 0, kept: 0 } as const;

export const NO_SUCH_PUPIL = fail("not-found", "There is no such pupil in this class.");

export class MemberStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  find(classId: string, playerId: string): Promise<MemberRow | undefined> {
    return this.#db
      .selectFrom("class_members")
      .selectAll()
      .where("class_id", "=", classId)
      .where("player_id", "=", playerId)
      .executeTakeFirst();
  }

  /** In the order of their joining. */
  withRole(classId: string, ...roles: MemberRow["role"][]): Promise<MemberRow[]> {
    return this.#db
      .selectFrom("class_members")
      .selectAll()
      .where("class_id", "=", classId)
      .where("role", "in", roles)
      .orderBy("number")
      .execute();
  }

  byNumber(classId: string, number: number): Promise<MemberRow | undefined> {
    return this.#db
      .selectFrom("class_members")
      .selectAll()
      .where("class_id", "=", classId)
      .where("number", "=", number)
      .executeTakeFirst();
  }

  async pupil(classId: string, number: number): Promise<Answer<MemberRow>> {
    const member = await this.byNumber(classId, number);
    return member?.role === "pupil" ? ok(member) : NO_SUCH_PUPIL;
  }

  /** The place that the player holds, or else the one that they may take. */
  async placeOf(classId: string, playerId: string): Promise<MemberRow | undefined> {
    const held = await this.find(classId, playerId);
    if (held !== undefined) return held;
    const number = (await new LoginStore(this.#db).find(classId, playerId))?.pupil ?? null;
    return number === null ? undefined : this.byNumber(classId, number);
  }

  /** Someone who is there already only gets the role. A newcomer needs the class's lock, for their number. */
  add(
    classId: string,
    playerId: string,
    role: MemberRow["role"],
    name: string | null,
    now: number,
  ): Promise<MemberRow> {
    const fresh = {
      named_by_teacher: 0,
      is_colleague: 0,
      joined_at: now,
      winning: 0,
      kept: 0,
    } as const;
    const number = sql<number>`(select coalesce(max(number) + 1, 0) from class_members where class_id = ${classId})`;
    return this.#db
      .insertInto("class_members")
      .values({ class_id: classId, player_id: playerId, number, role, name, ...fresh })
      .onConflict((conflict) => conflict.columns(["class_id", "player_id"]).doUpdateSet({ role }))
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  /** A member who has gone is not changed. */
  async update(member: MemberRow, change: Partial<MemberRow>): Promise<void> {
    await this.#db
      .updateTable("class_members")
      .set(change)
      .where("class_id", "=", member.class_id)
      .where("player_id", "=", member.player_id)
      .where("role", "!=", "removed")
      .execute();
  }

  async namesOf(seats: readonly Membership[]): Promise<(string | undefined)[]> {
    const rows = await this.ofPlayers(seats.map(({ playerId }) => playerId));
    const names = new Map(rows.map((row) => [`${row.class_id} ${row.player_id}`, row.name]));
    return seats.map(({ ownerId, playerId }) => names.get(`${ownerId} ${playerId}`) ?? undefined);
  }

  /** These players' memberships, but not those that have ended. */
  ofPlayers(playerIds: readonly string[]): Promise<MemberRow[]> {
    return this.#db
      .selectFrom("class_members")
      .selectAll()
      .where("player_id", "in", jsonList(this.#db, playerIds))
      .where("role", "!=", "removed")
      .execute();
  }

  /** With those that have ended. */
  everOf(playerId: string): Promise<MemberRow[]> {
    return this.#db
      .selectFrom("class_members")
      .selectAll()
      .where("player_id", "=", playerId)
      .execute();
  }

  /** With those in which they may take their place back. */
  async classesOf(playerId: string): Promise<OwnClasses> {
    const held = this.#db
      .selectFrom("class_members")
      .select(["class_id", "number"])
      .where("player_id", "=", playerId);
    const toTake = this.#db
      .selectFrom("class_logins")
      .select(["class_id", sql<number>`pupil`.as("number")])
      .where("player_id", "=", playerId)
      .where("class_id", "not in", held.clearSelect().select("class_id"));
    const classes = await this.#db
      .selectFrom(held.unionAll(toTake).as("place"))
      .innerJoin("class_members as member", (join) =>
        join
          .onRef("member.class_id", "=", "place.class_id")
          .onRef("member.number", "=", "place.number"),
      )
      .innerJoin("classes", "classes.id", "place.class_id")
      .select(["classes.id", "code", "role", "title", "member.name", "used_at"])
      .where("role", "!=", "removed")
      .$narrowType<{ role: "teacher" | "pupil" }>()
      .orderBy("used_at", "desc")
      .limit(MOST_CLASSES_LISTED)
      .execute();
    return {
      classes: classes.map(({ used_at, ...rest }) => ({
        ...rest,
        expiresAt: used_at + UNUSED_FOR_MS,
      })),
    };
  }
}
