import type { FreshLevel } from "@lastmove/engine";
import { type SqlBool, sql } from "kysely";
import { type Guard, playerRoom, type Rooms, type Sessions, strangersRefusal } from "../../kernel";
import type { Database } from "../../platform/database/database";
import type { Locks } from "../../platform/locks/locks";
import type { Time } from "../../platform/time/time";
import { pairEntrants } from "./pairing";
import type { ArenaRow } from "./tables";

type Pair = readonly [string, string];

export interface RoundsDeps {
  readonly db: Database;
  readonly time: Time;
  readonly locks: Locks;
  readonly rooms: Rooms;
  readonly sessions: Sessions;
  readonly guard: Guard;
  busyAmong(playerIds: readonly string[]): Promise<ReadonlySet<string | null>>;
  /** Begins a duel for each pair that `reserve` accepts, in the same transaction. */
  beginRound(round: {
    arena: string;
    game: string;
    freshLevel: FreshLevel;
    rated: boolean | undefined;
    isListed: boolean;
    pairs: readonly Pair[];
    reserve(transaction: Database, pair: Pair, duelId: string): Promise<boolean>;
    onBegun(pair: Pair, duelId: string): void;
  }): Promise<void>;
}

/** Every node tries this for every running arena. The lock only saves work: `reserve` is what keeps a player to one duel. */
export async function pairAll(deps: RoundsDeps): Promise<void> {
  const { db, time, locks } = deps;
  const running = await db
    .selectFrom("arenas")
    .selectAll()
    .where("ends_at", ">", time.now())
    .where("starts_at", "<=", time.now())
    .where("cancelled", "=", 0)
    .where(
      sql<SqlBool>`(select count(*) from arena_players where arena_id = arenas.id and paused = 0 and duel_id is null) > 1`,
    )
    .execute();
  for (const arena of running)
    await locks.attempt(`arena ${arena.id}`, () => pairFree(deps, arena));
}

async function pairFree(deps: RoundsDeps, arena: ArenaRow): Promise<void> {
  const { db, time, rooms, sessions, guard, beginRound } = deps;
  const free = await db
    .selectFrom("arena_players")
    .selectAll()
    .where("arena_id", "=", arena.id)
    .where("paused", "=", 0)
    .where("duel_id", "is", null)
    .where("free_at", "<=", time.now())
    .execute();
  if (free.length < 2) return;
  const online = await sessions.onlineAmong(free.map((entrant) => entrant.player_id));
  const busy = await deps.busyAmong([...online]);
  const present = free.filter(({ player_id: id }) => online.has(id) && !busy.has(id));
  const pairs = pairEntrants(present, await guard.keptApart([...online], [...online]));
  await beginRound({
    arena: arena.id,
    game: arena.game,
    freshLevel: arena.fresh_level,
    rated: arena.rated ? undefined : false,
    isListed: arena.listed === 1,
    pairs: await withoutSheltered(deps, arena.id, pairs),
    reserve: (transaction, pair, duelId) => reserve(transaction, arena.id, pair, duelId),
    onBegun(pair, duel) {
      for (const playerId of pair)
        rooms.emitEverywhere(playerRoom(playerId), "arena:paired", { id: arena.id, duel });
    },
  });
}

/** Someone who has been kept from strangers since they joined is paused, and their partner waits for the next round. */
async function withoutSheltered(
  { db, guard }: RoundsDeps,
  arenaId: string,
  pairs: readonly Pair[],
): Promise<readonly Pair[]> {
  const sheltered: string[] = [];
  for (const id of pairs.flat()) if (await strangersRefusal(guard, id)) sheltered.push(id);
  if (sheltered.length === 0) return pairs;
  await db
    .updateTable("arena_players")
    .set({ paused: 1 })
    .where("arena_id", "=", arenaId)
    .where("player_id", "in", sheltered)
    .execute();
  return pairs.filter((pair) => !pair.some((id) => sheltered.includes(id)));
}

/** Takes both players or neither. */
async function reserve(
  transaction: Database,
  arenaId: string,
  [one, other]: Pair,
  duelId: string,
): Promise<boolean> {
  const both = transaction
    .updateTable("arena_players")
    .where("arena_id", "=", arenaId)
    .where("player_id", "in", [one, other]);
  const { numUpdatedRows: taken } = await both
    .set({ duel_id: duelId })
    .where("duel_id", "is", null)
    .where("paused", "=", 0)
    .executeTakeFirstOrThrow();
  await both
    .set((row) =>
      taken === 2n
        ? { last_opponent_id: row.case().when("player_id", "=", one).then(other).else(one).end() }
        : { duel_id: null },
    )
    .where("duel_id", "=", duelId)
    .execute();
  return taken === 2n;
}
