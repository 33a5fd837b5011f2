import type { Guard } from "../../../kernel";
import type { Database } from "../../../platform/database/database";

/** A card's player meets only those of their class, unless its teacher allows more. */
export function classGuard(db: Database): Pick<Guard, "circleOf"> {
  return {
    async circleOf(playerId) {
      const login = await db
        .selectFrom("class_logins")
        .leftJoin("classes", "classes.id", "class_id")
        .select(["class_id", "pupil", "strangers"])
        .where("player_id", "=", playerId)
        .where((where) => where("card", "is not", null).or("pupil", "is", null))
        .executeTakeFirst();
      if (login?.pupil === null) return new Set();
      if (login === undefined || login.strangers === 1) return undefined;
      const classmates = await db
        .selectFrom("class_members as member")
        .leftJoin("class_logins as login", (join) =>
          join
            .onRef("login.class_id", "=", "member.class_id")
            .onRef("login.pupil", "=", "member.number"),
        )
        .select(["member.player_id as holder", "login.player_id as other"])
        .where("member.class_id", "=", login.class_id)
        .where("role", "!=", "removed")
        .execute();
      return new Set(classmates.flatMap(({ holder, other }) => [holder, other ?? holder]));
    },
  };
}
