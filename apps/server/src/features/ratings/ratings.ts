import { ladderBot } from "@lastmove/engine";
import type { BySeat, Rating, Seat, Unrated } from "@lastmove/protocol";
import { cautiousRating } from "@lastmove/protocol";
import type { Database } from "../../platform/database/database";
import { jsonList } from "../../platform/database/json-rows";
import { DAY_MS, type Time } from "../../platform/time/time";
import { afterIdle, afterResults, type Glicko, NEWCOMER } from "./glicko";

/** Of two players' duels in any 30 days, only so many are rated. */
const MOST_WITH_ONE_OPPONENT = 5;
const REPEATS_WITHIN_MS = 30 * DAY_MS;
/** A bot never learns, so duels against it stop being rated once the player is surely this far above it. */
const MOST_ABOVE_BOT = 200;
const BOT_DEVIATION = 50;

/** A player and their opponent, who is another player or a bot. */
export interface Pairing {
  readonly playerIds: readonly [string, string | undefined];
  readonly botLevel: string | undefined;
}

export interface FinishedDuel extends Pairing {
  readonly id: string;
  readonly game: string;
  readonly winner: Seat | null;
}

type FullRating = Glicko & Rating;

function botRating(level: string | undefined): Rating | undefined {
  const bot = ladderBot(level);
  return bot && { value: bot.rating, deviation: BOT_DEVIATION, duels: 0 };
}

/** Accounts' ratings. Each method takes the database or the transaction to use. */
export class Ratings {
  readonly #time: Time;

  constructor(time: Time) {
    this.#time = time;
  }

  /** As they are now. Only accounts have one. */
  async of(db: Database, playerIds: readonly string[]): Promise<Map<string, FullRating>> {
    const rows = await db
      .selectFrom("players")
      .leftJoin("ratings", "player_id", "id")
      .select(["id", "value", "deviation", "volatility", "duels", "at"])
      .where("id", "in", jsonList(db, playerIds))
      .where("username", "is not", null)
      .execute();
    return new Map(
      rows.map(({ id, value, deviation, volatility, duels, at }) => {
        const isNew = value === null || deviation === null || volatility === null || at === null;
        const rating = isNew
          ? NEWCOMER
          : afterIdle({ value, deviation, volatility }, this.#time.now() - at);
        return [id, { ...rating, duels: duels ?? 0 }];
      }),
    );
  }

  /** By seat, the bot's included. */
  async ofSeats(
    db: Database,
    { playerIds: [one, other], botLevel }: Pairing,
  ): Promise<BySeat<Rating | undefined>> {
    const ratings = await this.of(db, other === undefined ? [one] : [one, other]);
    return [ratings.get(one), other === undefined ? botRating(botLevel) : ratings.get(other)];
  }

  async whyUnrated(db: Database, pairing: Pairing): Promise<Unrated | undefined> {
    const [own, opposing] = await this.ofSeats(db, pairing);
    const [one, other] = pairing.playerIds;
    if (own === undefined) return "guest";
    if (other === undefined)
      return opposing && cautiousRating(own) <= opposing.value + MOST_ABOVE_BOT ? undefined : "bot";
    if (opposing === undefined) return "guest";
    const lately = await db
      .selectFrom("rated_duels")
      .select("nth")
      .where("opponent_id", "=", other)
      .where("player_id", "=", one)
      .where("at", ">", this.#time.now() - REPEATS_WITHIN_MS)
      .execute();
    return lately.length >= MOST_WITH_ONE_OPPONENT ? "repeat" : undefined;
  }

  /** Gives what the duel adds to each seat's rating. Call it in the transaction that ends the duel, so that it counts exactly once. */
  async apply(transaction: Database, duel: FinishedDuel): Promise<BySeat<number>> {
    const playerIds = duel.playerIds.filter((id) => id !== undefined);
    const [ratings, at] = [await this.of(transaction, playerIds), this.#time.now()];
    const changes: [number, number] = [0, 0];
    for (const [seat, playerId] of playerIds.entries()) {
      const opponentId = duel.playerIds[1 - seat];
      const own = ratings.get(playerId);
      const opponent =
        opponentId === undefined ? botRating(duel.botLevel) : ratings.get(opponentId);
      if (own === undefined || opponent === undefined) continue;
      const score = duel.winner === null ? 0.5 : Number(duel.winner === seat);
      const after = { ...afterResults(own, [{ opponent, score }]), duels: own.duels + 1, at };
      await transaction
        .insertInto("ratings")
        .values({ player_id: playerId, ...after })
        .onConflict((conflict) => conflict.column("player_id").doUpdateSet(after))
        .execute();
      await transaction
        .insertInto("rated_duels")
        .values({
          player_id: playerId,
          nth: after.duels,
          duel_id: duel.id,
          opponent_id: opponentId ?? null,
          game: duel.game,
          half_points: 2 * score,
          value: after.value,
          at,
        })
        .execute();
      changes[seat] = Math.round(after.value) - Math.round(own.value);
    }
    return changes;
  }
}
