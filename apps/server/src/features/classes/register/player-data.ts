import type { PlayerData } from "../../../kernel";
import type { Database } from "../../../platform/database/database";
import { LoginStore } from "../common/logins";
import { MemberStore } from "../common/members";

/** A member's own place in each class. It says nothing of the others there. */
export function classPlayerData(db: Database): PlayerData {
  return {
    exportFor: async (playerId) => ({
      classes: await db
        .selectFrom("class_members as member")
        .leftJoin("class_results as result", (join) =>
          join
            .onRef("result.class_id", "=", "member.class_id")
            .onRef("result.player_id", "=", "member.player_id"),
        )
        .select(["member.class_id as id", "role", "name", "joined_at as joinedAt"])
        .select(["played", "won", "winning", "kept"])
        .where("member.player_id", "=", playerId)
        .execute(),
      classWork: await db
        .selectFrom("class_members as member")
        .innerJoin("class_scores as score", (join) =>
          join
            .onRef("score.class_id", "=", "member.class_id")
            .onRef("score.pupil", "=", "member.number"),
        )
        .innerJoin("class_activities as activity", "activity.id", "score.activity_id")
        .leftJoin("class_chances as chances", (join) =>
          join
            .onRef("chances.class_id", "=", "score.class_id")
            .onRef("chances.activity_id", "=", "score.activity_id")
            .onRef("chances.pupil", "=", "score.pupil"),
        )
        .select(["member.class_id as class", "kind", "title", "at", "done_at as doneAt"])
        .select(["played", "won", "chances.winning", "chances.kept"])
        .where("player_id", "=", playerId)
        .execute(),
      classIdeas: await db
        .selectFrom("class_members as member")
        .innerJoin("class_weeks as own", (join) =>
          join
            .onRef("own.class_id", "=", "member.class_id")
            .onRef("own.pupil", "=", "member.number"),
        )
        .select(["member.class_id as class", "idea", "week", "chances", "own.kept"])
        .where("player_id", "=", playerId)
        .execute(),
      missedWins: await db
        .selectFrom("class_stumbles")
        .select(["match_id as match", "version"])
        .where(
          "class_id",
          "in",
          db.selectFrom("class_members").select("class_id").where("player_id", "=", playerId),
        )
        .where("player_id", "=", playerId)
        .execute(),
    }),
    keptAmong: async (playerIds) => [
      ...(await new MemberStore(db).ofPlayers(playerIds)).map((member) => member.player_id),
      ...(await new LoginStore(db).among(playerIds)),
    ],
  };
}
