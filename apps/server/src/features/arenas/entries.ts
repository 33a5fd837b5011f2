import { fail, ok } from "@lastmove/engine";
import {
  type Answer,
  MOST_DAYS_TO_ARENA,
  MOST_IN_ARENA,
  type Payload,
  type Rating,
  shownRating,
} from "@lastmove/protocol";
import type { Guard, Players } from "../../kernel";
import { strangersRefusal } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { newId } from "../../platform/database/ids";
import { DAY_MS, MINUTE_MS, type Time } from "../../platform/time/time";
import type { ArenaRow } from "./tables";
import { NO_SUCH_ARENA } from "./views";

const MOST_ARENAS_EACH = 3;

export interface EntriesDeps {
  readonly db: Database;
  readonly time: Time;
  readonly players: Players;
  readonly guard: Guard;
  readonly isSchool: boolean;
  readGame(name: string): Answer<string>;
  ratingOf(playerId: string): Promise<Rating | undefined>;
}

/** Making and cancelling an arena, and coming and going in one. */
export class Entries {
  readonly #deps: EntriesDeps;

  constructor(deps: EntriesDeps) {
    this.#deps = deps;
  }

  /** The same key again gives the same arena. */
  create(request: Payload<"arena:create">, playerId: string): Promise<Answer<string>> {
    const { db, time, players, guard, isSchool, readGame } = this.#deps;
    return players.unlessErased(playerId, async ({ username }) => {
      if (username === undefined) return fail("forbidden", "Making an arena needs an account.");
      const own = db.selectFrom("arenas").select("id").where("creator_id", "=", playerId);
      const earlier =
        request.key && (await own.where("create_key", "=", request.key).executeTakeFirst());
      if (earlier) return ok(earlier.id);
      const game = (await guard.refusal(playerId)) ?? readGame(request.game);
      if (!game.ok) return game;

      const now = time.now();
      const { startsAt = now } = request;
      if (startsAt < now - MINUTE_MS || startsAt > now + MOST_DAYS_TO_ARENA * DAY_MS)
        return fail(
          "invalid",
          `An arena must start between now and ${MOST_DAYS_TO_ARENA} days from now.`,
        );
      const unfinished = await own.where("ends_at", ">", now).where("cancelled", "=", 0).execute();
      if (unfinished.length >= MOST_ARENAS_EACH)
        return fail("not-allowed", `You have ${MOST_ARENAS_EACH} arenas that have not ended.`);
      const row: ArenaRow = {
        id: newId(),
        creator_id: playerId,
        create_key: request.key ?? null,
        game: game.value,
        fresh_level: request.freshLevel,
        rated: request.rated ? 1 : 0,
        listed: request.public && !isSchool ? 1 : 0,
        cancelled: 0,
        starts_at: startsAt,
        ends_at: startsAt + request.minutes * MINUTE_MS,
      };
      await db.insertInto("arenas").values(row).execute();
      return ok(row.id);
    });
  }

  async cancel(id: string, playerId: string): Promise<Answer<unknown>> {
    const { db, time } = this.#deps;
    const arena = await this.#find(id);
    if (arena === undefined) return NO_SUCH_ARENA;
    if (arena.creator_id !== playerId)
      return fail("forbidden", "Only its creator can cancel an arena.");
    if (!arena.cancelled && time.now() >= arena.starts_at)
      return fail("not-allowed", "The arena has begun, so it runs to its end.");
    return ok(await db.updateTable("arenas").set({ cancelled: 1 }).where("id", "=", id).execute());
  }

  /** Also the way back after a pause. A player is paired in only one arena at a time. */
  join(id: string, playerId: string): Promise<Answer<unknown>> {
    const { db, time, players, guard, ratingOf } = this.#deps;
    return players.unlessErased(playerId, async () => {
      const [arena, now] = [await this.#find(id), time.now()];
      if (arena === undefined) return NO_SUCH_ARENA;
      if (arena.cancelled || now >= arena.ends_at)
        return fail("not-allowed", "That arena is over.");
      const refused = (await guard.refusal(playerId)) ?? (await strangersRefusal(guard, playerId));
      if (refused) return refused;
      const rating = await ratingOf(playerId);
      const shown = rating && shownRating(rating);
      const latest = {
        paused: 0,
        rating: shown?.value ?? null,
        provisional: shown?.provisional ? 1 : 0,
      } as const;

      return db.transaction().execute(async (transaction) => {
        // A write that changes nothing holds the arena's row, so that those who come together are counted in turn.
        await transaction
          .updateTable("arenas")
          .set({ ends_at: arena.ends_at })
          .where("id", "=", id)
          .execute();
        const { others } = await transaction
          .selectFrom("arena_players")
          .select(({ fn }) => fn.countAll<number>().as("others"))
          .where("arena_id", "=", id)
          .where("player_id", "!=", playerId)
          .executeTakeFirstOrThrow();
        if (others >= MOST_IN_ARENA)
          return fail("too-large", `An arena holds at most ${MOST_IN_ARENA} players.`);
        const overlapping = transaction
          .selectFrom("arenas")
          .select("id")
          .where("ends_at", ">", Math.max(now, arena.starts_at))
          .where("starts_at", "<", arena.ends_at);
        await transaction
          .updateTable("arena_players")
          .set({ paused: 1 })
          .where("player_id", "=", playerId)
          .where("arena_id", "in", overlapping)
          .execute();
        await transaction
          .insertInto("arena_players")
          .values({
            arena_id: id,
            player_id: playerId,
            free_at: now,
            joined_at: now,
            won: 0,
            drawn: 0,
            lost: 0,
            ...latest,
          })
          .onConflict((conflict) => conflict.columns(["arena_id", "player_id"]).doUpdateSet(latest))
          .execute();
        return ok(undefined);
      });
    });
  }

  /** A duel that has begun goes on. */
  async pause(id: string, playerId: string): Promise<Answer<unknown>> {
    return ok(
      await this.#deps.db
        .updateTable("arena_players")
        .set({ paused: 1 })
        .where("arena_id", "=", id)
        .where("player_id", "=", playerId)
        .execute(),
    );
  }

  #find(id: string): Promise<ArenaRow | undefined> {
    return this.#deps.db.selectFrom("arenas").selectAll().where("id", "=", id).executeTakeFirst();
  }
}
