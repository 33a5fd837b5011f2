import type { Random } from "@lastmove/engine";
import type { Rating, Site } from "@lastmove/protocol";
import type { Logger } from "pino";
import { accountsFeature, profileRoutes } from "./features/accounts";
import { arenasFeature, countDuel } from "./features/arenas";
import { botsFeature, type Solver } from "./features/bots";
import { classesFeatures } from "./features/classes";
import { duelsFeature } from "./features/duels";
import { lobbyFeature } from "./features/lobby";
import { moderationFeature } from "./features/moderation";
import { progressFeature } from "./features/progress";
import { Ratings, ratingsFeature } from "./features/ratings";
import { siteFeature } from "./features/site";
import { createKernel, type Feature, type Kernel, type Rooms } from "./kernel";
import { NO_BUS } from "./platform/bus/bus";
import type { Cluster } from "./platform/cluster/cluster";
import type { Database } from "./platform/database/database";
import type { RateLimits } from "./platform/limits/rate-limits";
import { LocalLocks } from "./platform/locks/locks";
import { ABANDONED, type InBackground, startJobs } from "./platform/time/jobs";
import { HEARTBEAT_MS, ServiceClock } from "./platform/time/service-clock";
import type { Time } from "./platform/time/time";

export interface AppDeps {
  readonly db: Database;
  readonly time: Time;
  readonly random: Random;
  readonly solver: Solver;
  readonly limits: RateLimits;
  readonly logger: Logger;
  readonly rooms: Rooms;
  readonly site?: Site | undefined;
  /** Left out for a node that has its database to itself. */
  readonly cluster?: Pick<Cluster, "locks" | "bus" | "peers" | "heartbeatDb"> | undefined;
  /** Where other devices can reach this server. */
  readonly addresses: () => readonly string[];
}

/** The server without its transport, so that a test can stand in for the network. */
export interface App {
  readonly clock: ServiceClock;
  readonly kernel: Kernel;
  /** The kernel is the first of them. */
  readonly features: readonly Feature[];
  stop(): Promise<void>;
}

/** Builds the kernel and each feature, handing each just what it uses, and starts their jobs. */
export async function startApp(deps: AppDeps): Promise<App> {
  const {
    db,
    time,
    random,
    solver,
    logger,
    rooms,
    cluster,
    limits,
    site = { school: false },
  } = deps;
  const { locks, bus } = cluster ?? { locks: new LocalLocks(), bus: NO_BUS };
  const isSchool = site.school;
  const isShared = cluster !== undefined;
  let isStopped = false;
  const inBackground: InBackground = (work) =>
    void work.catch((error: unknown) => isStopped || error === ABANDONED || logger.error(error));

  const clock = await ServiceClock.resume(cluster?.heartbeatDb ?? db, time, isShared);
  const kernel = createKernel({
    db,
    time,
    clock,
    locks,
    limits,
    bus,
    cluster,
    isSchool,
    rooms,
    checker: solver,
    random,
    inBackground,
  });
  const { matches, publicMatches, unfinished, listings, access, tracker, resignUnowned } = kernel;
  const { players, tokens, naming, erasure, playerNews, registeredGuard: guard } = kernel;
  const now = (): number => clock.now();
  const ratings = new Ratings(time);
  const profileRoute = profileRoutes(players, isSchool);
  const ratingOf = async (id: string): Promise<Rating | undefined> =>
    (await ratings.of(db, [id])).get(id);
  const duels = duelsFeature({
    db,
    time,
    locks,
    rooms,
    bus,
    random,
    players,
    matches,
    unfinished,
    access,
    guard,
    isSchool,
    sessions: kernel.sessions,
    ratings,
    profileRoute,
    now,
    checker: solver,
    onEnded: (transaction, duel) => countDuel(transaction, duel, time.now()),
    dealDuel: (wish, requester) => solver.dealDuel(wish, requester),
  });
  const arenas = arenasFeature({
    db,
    time,
    locks,
    rooms,
    players,
    sessions: kernel.sessions,
    guard,
    listings,
    isSchool,
    ratingOf,
    busyAmong: duels.busyAmong,
    readGame: duels.readGame,
    readDuels: duels.read,
    beginRound: duels.beginRound,
  });
  const features = [
    kernel,
    siteFeature(site),
    accountsFeature({
      db,
      time,
      locks,
      limits,
      players,
      tokens,
      naming,
      erasure,
      playerNews,
      guard,
      profileRoute,
      ratingOf,
    }),
    moderationFeature({ db, time, players, naming, playerNews, access, listings, resignUnowned }),
    progressFeature({ db, players }),
    botsFeature({
      matches,
      unfinished,
      solver,
      locks,
      inBackground,
      now,
      looksAfter: kernel.looksAfter,
    }),
    // Hooks run in this order. An erased player's unfinished duel must be counted before they are forgotten.
    duels,
    arenas,
    ratingsFeature({ db, time, guard, isSchool, profileRoute }),
    lobbyFeature({
      db,
      rooms,
      access,
      players,
      matches,
      publicMatches,
      tracker,
      locks,
      random,
      guard,
      isSchool,
      readDuels: duels.read,
      deal: (wish, requester) => solver.deal(wish, requester),
      now,
    }),
    ...classesFeatures({
      db,
      time,
      locks,
      inBackground,
      isShared,
      rooms,
      matches,
      unfinished,
      limits,
      addresses: deps.addresses,
      players,
      sessions: kernel.sessions,
      tokens,
      erasure,
      playerNews,
      random,
      pairEntrants: arenas.pairEntrants,
      deal: (wish, requester) => solver.deal(wish, requester),
      checker: solver,
      judge: (setup, requester) => solver.judge(setup, requester),
    }),
  ];

  for (const feature of features) kernel.register(feature);
  for (const feature of features) await feature.start?.();
  const stopJobs = startJobs(
    time,
    logger,
    Object.assign(
      { heartbeat: [HEARTBEAT_MS, () => clock.beat()] },
      ...features.map(({ jobs }) => jobs),
    ),
  );

  return {
    clock,
    kernel,
    features,
    async stop() {
      isStopped = true;
      stopJobs();
      await kernel.settle().catch((error: unknown) => logger.warn(error));
    },
  };
}
