import { ok } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import { passSeats } from "../../../kernel";
import { newId } from "../../../platform/database/ids";
import { LoginStore } from "../common/logins";
import { NO_SUCH_PUPIL } from "../common/members";
import { asOwner } from "../common/store";
import type { MemberRow } from "../common/tables";
import { addWork, changePlayerId } from "./merging";
import { type Removal, type RemovalDeps, vacatePlace } from "./removal";

/** Moves a pupil's place between the players who may hold it, and makes one place of two. All need the class's lock. */
export class Places {
  readonly #deps: RemovalDeps;
  readonly #removal: Removal;

  constructor(deps: RemovalDeps, removal: Removal) {
    this.#deps = deps;
    this.#removal = removal;
  }

  /** The new holder gets the class's matches, even one under way, and nothing else of the old holder's. */
  async handOver(place: MemberRow, playerId: string): Promise<Answer<void>> {
    const { db, players, playerNews, news } = this.#deps;
    if (place.player_id === playerId) return ok(undefined);
    const moved = await players.unlessEitherErased(place.player_id, playerId, () =>
      db.transaction().execute(async (transaction) => {
        await new LoginStore(transaction).add(place, place.player_id);
        await passSeats(transaction, asOwner(place.class_id), place.player_id, playerId);
        return ok(await changePlayerId(transaction, place, playerId));
      }),
    );
    await playerNews.changed(place.player_id);
    news.send(place.class_id, [place, { player_id: playerId }]);
    news.standingsChanged(place.class_id);
    return moved;
  }

  /** Whoever was signed in as `from` can take the merged place, and does at once if only they are there. */
  async merge(from: MemberRow, into: MemberRow): Promise<Answer<object>> {
    const { db, players, logins, sessions, playerNews, news } = this.#deps;
    await this.#callOffSurplus(from, into);
    const merged = await players.unlessEitherErased(from.player_id, into.player_id, () =>
      db.transaction().execute(async (transaction) => {
        await new LoginStore(transaction).add(from, from.player_id);
        await addWork(transaction, from, into);
        await passSeats(transaction, asOwner(from.class_id), from.player_id, into.player_id);
        await vacatePlace(transaction, from);
        // So that its holder is not taken for someone whom the teacher removed.
        return ok(await changePlayerId(transaction, from, newId()));
      }),
    );
    if (!merged.ok) return NO_SUCH_PUPIL;
    await playerNews.changed(from.player_id);
    const online = await sessions.onlineAmong([from.player_id, into.player_id]);
    const mayTake = (await logins.find(from.class_id, from.player_id))?.pupil === into.number;
    if (mayTake && online.has(from.player_id) && !online.has(into.player_id))
      await this.handOver(into, from.player_id);
    news.send(from.class_id, [from]);
    await news.save(from.class_id);
    await this.#removal.eraseRetiredCards();
    return ok({});
  }

  /** A pupil has one live match at a time. */
  async #callOffSurplus(from: MemberRow, into: MemberRow): Promise<void> {
    const { matches, results } = this.#deps;
    for (const { match } of await this.#removal.unfinishedOf(from))
      if (await results.inRound(into.class_id, into.player_id, match.class?.round ?? 0))
        await matches.callOff([match.id], "teacher");
  }
}
