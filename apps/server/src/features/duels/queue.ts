import { fail, ok } from "@lastmove/engine";
import { STARTING_RATING } from "@lastmove/protocol";
import { type Guard, type Rooms, strangersRefusal } from "../../kernel";
import type { Database } from "../../platform/database/database";
import { GroupCommit } from "../../platform/database/group-commit";
import { jsonList } from "../../platform/database/json-rows";
import { inBatches } from "../../platform/limits/batches";
import type { Locks } from "../../platform/locks/locks";
import { busyAmong } from "./lists";
import { hostRoom } from "./news";
import { pairSeekers } from "./pairing";
import type { Seating } from "./seating";
import { ABORTED, ifWaitingCalledOff, statusOf } from "./state";
import { type DuelRatings, type DuelStore, duelOf, type StoredDuel, WAIT_MS } from "./store";

export const RENEW_MS = 1_000;
/** Someone whose place has gone unrenewed for this long may have left, and is not paired. */
const DOUBTFUL_AFTER_MS = 2 * RENEW_MS;

interface QueueDeps {
  readonly db: Database;
  readonly store: DuelStore;
  readonly seating: Seating;
  readonly ratings: DuelRatings;
  readonly guard: Guard;
  readonly rooms: Rooms;
  readonly locks: Locks;
  now(): number;
}

/** A place in the queue is a waiting duel, so it outlasts a restart and every node sees it. */
export class DuelQueue {
  readonly #deps: QueueDeps;
  /** One pass at a time, shared by all who ask for it meanwhile. */
  readonly #passes = new GroupCommit<null, void>(() =>
    this.#deps.locks.run("duel queue", () => this.#pair()),
  );

  constructor(deps: QueueDeps) {
    this.#deps = deps;
  }

  pairWaiting(): Promise<void> {
    return this.#passes.add(null);
  }

  /** Keeps the places of those who are waiting at this node. */
  async renew(): Promise<void> {
    const { db, rooms, now } = this.#deps;
    const queued = await db
      .selectFrom("duels")
      .select("id")
      .where("queue", "is not", null)
      .execute();
    const here = queued.map(({ id }) => id).filter((id) => rooms.sizeHere(hostRoom(id)) > 0);
    if (here.length === 0) return;
    await db
      .updateTable("duels")
      .set({ deadline: now() + WAIT_MS.queue })
      .where("id", "in", jsonList(db, here))
      .where("queue", "is not", null)
      .execute();
  }

  async #pair(): Promise<void> {
    const { db, ratings, guard, now } = this.#deps;
    const queued = await db
      .selectFrom("duels")
      .selectAll()
      .where("queue", "is not", null)
      .where("deadline", ">=", now() + WAIT_MS.queue - DOUBTFUL_AFTER_MS)
      .execute();
    if (queued.length < 2) return;
    const busy = await busyAmong(
      db,
      queued.map((row) => row.creator_id),
    );
    const rows = queued.filter((row) => !busy.has(row.creator_id));
    const playerIds = rows.map((row) => row.creator_id);
    const [ratingOf, at] = [await ratings.of(db, playerIds), now()];
    const seekers = rows.map((row) => {
      const [duel, rating] = [duelOf(row), ratingOf.get(row.creator_id)];
      return {
        duel,
        playerId: row.creator_id,
        terms: row.queue ?? "",
        rating: (rating ?? STARTING_RATING).value,
        isAccount: rating !== undefined,
        rated: duel.state.terms.rated,
        waitedMs: at - duel.state.createdAt,
      };
    });
    await inBatches(
      pairSeekers(seekers, await guard.keptApart(playerIds, playerIds)),
      ([host, guest]) => this.#seat(host.duel, guest.duel),
    );
  }

  /** If either has left meanwhile, nothing changes. The duel is rated or listed only if both would have that. */
  async #seat(host: StoredDuel, guest: StoredDuel): Promise<unknown> {
    const { seating, store, guard } = this.#deps;
    // Otherwise the same pair would be tried, and refused, for ever.
    for (const { id, playerIds } of [host, guest])
      if ((await guard.refusal(playerIds[0])) ?? (await strangersRefusal(guard, playerIds[0])))
        return store.change(id, ({ state }) => ok({ state: ifWaitingCalledOff(state) }));
    const [own, other] = [host.state.terms, guest.state.terms];
    const terms = {
      ...own,
      rated: other.rated === false ? false : own.rated,
      isListed: own.isListed && other.isListed,
    };
    return seating.join(
      { ...host, state: { ...host.state, terms } },
      guest.playerIds[0],
      (transaction) =>
        store.changeIn(transaction, guest.id, ({ state }) =>
          statusOf(state) === "waiting"
            ? ok({ state: { ...state, result: ABORTED, movedTo: host.id } })
            : fail("stale", "They have left the queue."),
        ),
    );
  }
}
