import type { Answer, Duel, DuelList } from "@lastmove/protocol";
import { ID_SCHEMA } from "@lastmove/protocol/schemas";
import {
  type Feature,
  json,
  type Matches,
  type Rooms,
  type Route,
  route,
  seatOf,
  type UnfinishedMatches,
} from "../../kernel";
import type { Bus } from "../../platform/bus/bus";
import type { Locks } from "../../platform/locks/locks";
import { DAY_MS, HOUR_MS, type Time } from "../../platform/time/time";
import { duelCommands } from "./commands";
import { Legs } from "./legs";
import { busyAmong, finishedOf, unfinishedOf } from "./lists";
import { DuelNews } from "./news";
import { duelPlayerHooks } from "./player-data";
import { DuelQueue, RENEW_MS } from "./queue";
import { Rematches } from "./rematches";
import { beginRound, type Round } from "./rounds";
import { readGame, Seating, type SeatingDeps } from "./seating";
import type { DuelEndedHook } from "./store";
import { DuelStore, type StoredDuel } from "./store";
import { DuelViews } from "./views";

const RECENT_DUELS = 20;
/** The legs of all of them are in the download too, as matches. */
const MOST_EXPORTED = 2_000;

interface DuelsDeps extends Omit<SeatingDeps, "store"> {
  readonly time: Time;
  readonly locks: Locks;
  readonly rooms: Rooms;
  readonly bus: Bus;
  readonly matches: Matches;
  readonly unfinished: UnfinishedMatches;
  readonly onEnded: DuelEndedHook;
  profileRoute(path: `/${string}`, read: (player: { id: string }) => Promise<object>): Route;
}

/** With what other features need of duels. */
interface DuelsFeature extends Feature {
  /** The name of a game that duels can be played at, or why they cannot. */
  readGame(name: string): Answer<string>;
  busyAmong(playerIds: readonly string[]): Promise<ReadonlySet<string | null>>;
  beginRound(round: Round): Promise<void>;
  read(ids: readonly string[]): Promise<Duel[]>;
}

/** Two legs under one rule, and the queue that pairs strangers for them. */
export function duelsFeature(given: DuelsDeps): DuelsFeature {
  const { db, time, ratings, players, profileRoute, now } = given;
  const store = new DuelStore(db, time, ratings, given.onEnded);
  const seating = new Seating({ ...given, store });
  const views = new DuelViews(players, now);
  const deps = { ...given, store, seating, views };
  const [legs, news, queue] = [new Legs(deps), new DuelNews(deps), new DuelQueue(deps)];

  async function listOf(playerId: string, stored: readonly StoredDuel[]): Promise<DuelList> {
    const seats = stored.map((duel) => seatOf(duel, playerId) ?? 0);
    return {
      duels: (await views.ofAll(stored)).map((duel, at) => ({ ...duel, seat: seats[at] ?? 0 })),
    };
  }

  return {
    readGame,
    busyAmong: (playerIds) => busyAmong(db, playerIds),
    beginRound: (round) => beginRound(deps, round),
    read: async (ids) => (ids.length === 0 ? [] : views.ofAll(await store.findAll(ids))),
    commands: duelCommands({
      store,
      seating,
      views,
      legs,
      news,
      queue,
      rematches: new Rematches(deps),
      now,
    }),
    routes: [
      route({
        method: "GET",
        path: "/api/duels/:id",
        schema: ID_SCHEMA,
        async asAnyone({ id }) {
          const duel = await store.find(id);
          return duel.ok ? json(await views.of(duel.value)) : duel;
        },
      }),
      route({
        method: "GET",
        path: "/api/me/duels",
        asPlayer: async (_, { id }) =>
          json(
            await listOf(id, [
              ...(await unfinishedOf(db, id)),
              ...(await finishedOf(db, id, RECENT_DUELS)),
            ]),
          ),
      }),
      profileRoute("/duels", async ({ id }) =>
        listOf(
          id,
          (await finishedOf(db, id, RECENT_DUELS)).filter(({ state }) => state.terms.isListed),
        ),
      ),
    ],
    hooks: {
      matchCreated: (transaction, record) => legs.noteCreated(transaction, record),
      matchFinished: (transaction, record) => legs.noteFinished(transaction, record),
      ...duelPlayerHooks(store),
    },
    playerData: {
      exportFor: async (id) => listOf(id, await finishedOf(db, id, MOST_EXPORTED)),
    },
    catchUp: () => news.catchUp(),
    jobs: {
      "renew the queue": [RENEW_MS, () => queue.renew()],
      "pair the queue": [RENEW_MS, () => queue.pairWaiting()],
      "duel deadlines": [200, () => legs.advanceDue()],
      "duel news": [150, () => news.publish()],
      "forget unplayed duels": [
        HOUR_MS,
        () =>
          db
            .deleteFrom("duels")
            .where((where) => where("is_played", "=", where.lit(0)))
            .where("updated_at", "<", time.now() - 2 * DAY_MS)
            .execute(),
      ],
    },
  };
}
