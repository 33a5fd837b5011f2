import { EventEmitter } from "node:events";
import { fail, ok } from "@lastmove/engine";
import type { Answer, BySeat, DuelResult, Rating, Seat, Unrated } from "@lastmove/protocol";
import { sql } from "kysely";
import type { Database } from "../../platform/database/database";
import { jsonList } from "../../platform/database/json-rows";
import { DAY_MS, MINUTE_MS, type Time } from "../../platform/time/time";
import { absentSeats, choiceDeadline, type DuelState, nextLegAt, statusOf } from "./state";
import type { DuelRow } from "./tables";

const NO_SUCH_DUEL = fail("not-found", "There is no such duel.");

/** How long each kind of duel waits for its opponent. The queue renews its wait while its player is there. */
export const WAIT_MS = { invitation: DAY_MS, rematch: MINUTE_MS, queue: 10_000 } as const;

export interface StoredDuel {
  readonly id: string;
  readonly version: number;
  /** A bot and an empty seat have no id. */
  readonly playerIds: readonly [string, string | undefined];
  readonly state: DuelState;
  readonly deadline: number | null;
  readonly updatedAt: number;
}

export type Changed = Pick<StoredDuel, "state"> & Partial<Pick<StoredDuel, "playerIds">>;

interface Pairing {
  readonly playerIds: StoredDuel["playerIds"];
  readonly botLevel: string | undefined;
}

/** What duels need of ratings. */
export interface DuelRatings {
  of(db: Database, playerIds: readonly string[]): Promise<ReadonlyMap<string, Rating>>;
  ofSeats(db: Database, pairing: Pairing): Promise<BySeat<Rating | undefined>>;
  whyUnrated(db: Database, pairing: Pairing): Promise<Unrated | undefined>;
  apply(
    transaction: Database,
    duel: Pairing & { readonly id: string; readonly game: string; readonly winner: Seat | null },
  ): Promise<BySeat<number>>;
}

/** Runs in the transaction that ends a duel, and so exactly once. `absent` are those who left it or never chose. */
export type DuelEndedHook = (
  transaction: Database,
  duel: {
    readonly id: string;
    readonly winnerId: string | undefined;
    readonly result: DuelResult;
    readonly absent: readonly string[];
    ratingChangeOf(playerId: string): number;
  },
) => Promise<void>;

export function duelOf(row: DuelRow): StoredDuel {
  const { id, version, deadline, updated_at: updatedAt } = row;
  const playerIds = [row.creator_id, row.guest_id ?? undefined] as const;
  return { id, version, playerIds, state: JSON.parse(row.state), deadline, updatedAt };
}

function columnsOf(
  state: DuelState,
): Pick<DuelRow, "status" | "queue" | "is_played" | "deadline" | "state"> {
  const { opponent, game, freshLevel, clock } = state.terms;
  const status = statusOf(state);
  const isQueued = status === "waiting" && opponent === "anyone";
  const wait = WAIT_MS[isQueued ? "queue" : state.rematchOf ? "rematch" : "invitation"];
  return {
    status,
    queue: isQueued ? JSON.stringify([game, freshLevel, clock?.initial, clock?.increment]) : null,
    is_played:
      state.start === undefined || (state.result?.by === "abort" && state.legs.length === 0)
        ? 0
        : 1,
    deadline:
      status === "waiting"
        ? state.createdAt + wait
        : (choiceDeadline(state) ?? nextLegAt(state) ?? null),
    state: JSON.stringify(state),
  };
}

interface DuelStoreNews {
  /** Emitted inside a transaction, which may yet fail. */
  changing: [id: string, version: number];
}

/** The one way by which a duel changes, and so the one place where a rating does. */
export class DuelStore extends EventEmitter<DuelStoreNews> {
  readonly #db: Database;
  readonly #time: Time;
  readonly #ratings: DuelRatings;
  readonly #onEnded: DuelEndedHook;

  constructor(db: Database, time: Time, ratings: DuelRatings, onEnded: DuelEndedHook) {
    super();
    this.#onEnded = onEnded;
    this.#db = db;
    this.#time = time;
    this.#ratings = ratings;
  }

  async find(id: string): Promise<Answer<StoredDuel>> {
    const [duel] = await this.findAll([id]);
    return duel === undefined ? NO_SUCH_DUEL : ok(duel);
  }

  async findAll(ids: readonly string[]): Promise<StoredDuel[]> {
    const rows = await this.#db
      .selectFrom("duels")
      .selectAll()
      .where("id", "in", jsonList(this.#db, ids))
      .execute();
    return rows.map(duelOf);
  }

  async insert(
    db: Database,
    id: string,
    [creatorId, guestId]: StoredDuel["playerIds"],
    state: DuelState,
    key?: string,
  ): Promise<void> {
    await db
      .insertInto("duels")
      .values({
        id,
        version: 1,
        creator_id: creatorId,
        guest_id: guestId ?? null,
        create_key: key ?? null,
        updated_at: this.#time.now(),
        ...columnsOf(state),
      })
      .execute();
  }

  change(id: string, decide: (duel: StoredDuel) => Answer<Changed>): Promise<Answer<StoredDuel>> {
    return this.#db.transaction().execute((transaction) => this.changeIn(transaction, id, decide));
  }

  /** To change nothing, `decide` gives the duel back. */
  async changeIn(
    transaction: Database,
    id: string,
    decide: (duel: StoredDuel) => Answer<Changed>,
  ): Promise<Answer<StoredDuel>> {
    const duels = transaction.updateTable("duels").where("id", "=", id).returningAll();
    // Read by a write that changes nothing, which holds the row against other nodes until the commit.
    const row = await duels.set({ version: sql`version` }).executeTakeFirst();
    if (row === undefined) return NO_SUCH_DUEL;
    const before = duelOf(row);
    const decided = decide(before);
    if (!decided.ok) return decided;
    const { playerIds = before.playerIds } = decided.value;
    if (decided.value.state === before.state && playerIds === before.playerIds) return ok(before);

    const hasEnded = before.state.result === undefined && decided.value.state.result !== undefined;
    const state = hasEnded
      ? await this.#rate(transaction, before, decided.value.state)
      : decided.value.state;
    const changed = await duels
      .set({
        version: before.version + 1,
        creator_id: playerIds[0],
        guest_id: playerIds[1] ?? null,
        // A duel that is over keeps its place in the lists.
        updated_at: before.state.result ? before.updatedAt : this.#time.now(),
        ...columnsOf(state),
      })
      .executeTakeFirstOrThrow();
    this.emit("changing", id, changed.version);
    if (hasEnded && state.result) {
      const { result } = state;
      const winnerId = result.winner === null ? undefined : playerIds[result.winner];
      const absent = absentSeats(state).flatMap((seat) => playerIds[seat] ?? []);
      await this.#onEnded(transaction, {
        id,
        result,
        winnerId,
        absent,
        ratingChangeOf: (playerId) => state.ratingChanges?.[playerIds.indexOf(playerId)] ?? 0,
      });
    }
    return ok(duelOf(changed));
  }

  async #rate(
    transaction: Database,
    { id, playerIds }: StoredDuel,
    state: DuelState,
  ): Promise<DuelState> {
    const { result, terms, start, unrated } = state;
    if (result === undefined || result.by === "abort" || start === undefined || unrated)
      return state;
    const { botLevel, game } = terms;
    const ratingChanges = await this.#ratings.apply(transaction, {
      id,
      playerIds,
      botLevel,
      game,
      winner: result.winner,
    });
    return { ...state, ratingChanges };
  }
}
