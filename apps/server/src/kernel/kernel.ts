import type { Random } from "@lastmove/engine";
import type { Bus } from "../platform/bus/bus";
import type { Cluster } from "../platform/cluster/cluster";
import type { Peers } from "../platform/cluster/peers";
import type { Database } from "../platform/database/database";
import type { RateLimits } from "../platform/limits/rate-limits";
import type { Locks } from "../platform/locks/locks";
import type { InBackground, Jobs } from "../platform/time/jobs";
import { HEARTBEAT_MS, type ServiceClock } from "../platform/time/service-clock";
import type { Time } from "../platform/time/time";
import { HOUR_MS, MINUTE_MS } from "../platform/time/time";
import type { Guard } from "./api/guard";
import type { Rooms } from "./api/rooms";
import type { SetupChecker } from "./api/solver";
import { exportRoute } from "./export";
import type { Feature } from "./feature";
import { Erasure } from "./identity/erasure";
import { Naming } from "./identity/naming";
import { Players } from "./identity/players";
import { identityRoutes } from "./identity/routes";
import { Tokens } from "./identity/tokens";
import { MatchAccess } from "./matches/access";
import { MatchBroadcaster } from "./matches/broadcaster";
import { Challenges } from "./matches/challenges";
import { matchCommands } from "./matches/commands";
import { MatchHistory } from "./matches/lists/history";
import { Listings } from "./matches/lists/listings";
import { PublicMatches } from "./matches/lists/public";
import { UnfinishedMatches } from "./matches/lists/unfinished";
import { MatchLog } from "./matches/log/log";
import { handOverSeats, vacateAllSeats } from "./matches/log/reseating";
import { Matches } from "./matches/matches";
import { matchRoutes } from "./matches/routes";
import { endWhatIsDue, resignAll } from "./matches/sweep";
import { matchTopic, PeerMatches } from "./peer-matches";
import { PlayerNews } from "./player-news";
import { PresenceStore } from "./presence/store";
import { PresenceTracker } from "./presence/tracker";
import { Registry } from "./registry";
import { Sessions } from "./sessions/sessions";

/** How often a node asks the database what the others have done, while the bus is losing their news. */
export const POLL_MS = 2_000;

interface KernelDeps {
  readonly db: Database;
  readonly time: Time;
  readonly clock: ServiceClock;
  readonly locks: Locks;
  readonly limits: RateLimits;
  readonly bus: Bus;
  /** Left out for a node that has its database to itself. */
  readonly cluster?: Pick<Cluster, "peers" | "heartbeatDb"> | undefined;
  /** Whether the server is closed to strangers' play. */
  readonly isSchool: boolean;
  readonly rooms: Rooms;
  readonly checker: SetupChecker;
  readonly random: Random;
  readonly inBackground: InBackground;
}

/** Identity, matches and presence. It offers its own commands, routes and jobs as any feature does. */
export interface Kernel extends Feature {
  readonly players: Players;
  readonly tokens: Tokens;
  readonly naming: Naming;
  readonly erasure: Erasure;
  readonly playerNews: PlayerNews;
  /** Whatever the guarding features answer. */
  readonly registeredGuard: Guard;
  readonly matches: Matches;
  readonly listings: Listings;
  readonly publicMatches: PublicMatches;
  readonly unfinished: UnfinishedMatches;
  readonly access: MatchAccess;
  readonly tracker: PresenceTracker;
  readonly sessions: Sessions;
  /** Resigns the player's unfinished matches, but not those that have an owner. */
  resignUnowned(playerId: string): Promise<void>;
  /** Whether this node's jobs see to a match: it has someone in it, or is the first node, which sees to all. */
  looksAfter(id: string): boolean;
  /** Takes a feature's hooks, owner, guard and player data. */
  register(feature: Feature): void;
  /** Lets go of what nobody uses, and counts what is still held in memory. */
  tidy(): { matches: number; rooms: number };
  /** Resolves once the writes in hand are done. */
  settle(): Promise<void>;
}

export function createKernel(deps: KernelDeps): Kernel {
  const { db, time, clock, locks, bus, cluster, rooms, checker, random, isSchool, inBackground } =
    deps;
  const now = (): number => clock.now();
  const registry = new Registry();
  const { owners, hooks, guard, playerData } = registry;
  const noteFailure = (): void => cluster?.peers.noteFailure();
  /** The bus does not repeat its news, so work on it that fails is made good by catching up. */
  const actOnNews: InBackground = (work) => {
    work.catch(noteFailure);
    inBackground(work);
  };

  const players = new Players(db, time, locks);
  const tokens = new Tokens(db, time);
  const naming = new Naming(db, locks, deps.limits);
  const store =
    cluster &&
    new PresenceStore({
      nodeId: cluster.peers.nodeId,
      db,
      heartbeatDb: cluster.heartbeatDb,
      clock,
      announce: (id) => matchTopic(bus, id).publish("visitors"),
    });
  const tracker = new PresenceTracker(now, store);
  const listings = new Listings(db, owners);
  const publicMatches = new PublicMatches(db, listings);
  const history = new MatchHistory(db, listings);
  const unfinished = new UnfinishedMatches(db);
  const matches = new Matches({
    log: new MatchLog(db, owners, hooks, noteFailure),
    clock,
    time,
    owners,
    publish: (id, entries) => matchTopic(bus, id).publish(entries),
    lagOf: (id, seat) => tracker.lagOf(id, seat),
    isAttended: (id) => tracker.isAttended(id),
  });
  const challenges = new Challenges({ matches, publicMatches, locks });
  const access = new MatchAccess({
    matches,
    challenges,
    players,
    tracker,
    owners,
    checker,
    random,
    guard,
    isSchool,
    now,
  });
  const sessions = new Sessions({
    tracker,
    store,
    maySee: (owner, id) => access.maySee(owner, id),
  });
  const broadcaster = new MatchBroadcaster(matches, tracker, rooms.emitHere);
  const playerNews = new PlayerNews({
    bus,
    rooms,
    players,
    sessions,
    matches,
    store,
    inBackground: actOnNews,
  });
  const erasure = new Erasure({
    db,
    time,
    players,
    tokens,
    hooks,
    playerData,
    resignAll: async (id, opponentId) =>
      resignAll(
        await unfinished.ofPlayer(id),
        id,
        matches,
        ({ playerIds }) => opponentId === undefined || playerIds.includes(opponentId),
      ),
    announce: (id) => playerNews.erased(id),
  });

  const tidy: Kernel["tidy"] = () => ({ matches: matches.tidy(), rooms: tracker.tidy() });
  const looksAfter: Kernel["looksAfter"] = (id) =>
    tracker.isAttended(id) || (cluster?.peers.isFirst ?? true);

  function clusterJobs(peers: Peers, store: PresenceStore): Jobs {
    const peerMatches = new PeerMatches({ bus, matches, tracker, store, inBackground: actOnNews });
    async function catchUp(): Promise<void> {
      await sessions.recheckAccess();
      await peerMatches.catchUp();
      registry.catchUp();
    }
    return {
      "check in": [HEARTBEAT_MS, async () => peers.setLive(await store.beat())],
      "save visits": [250, () => store.flush()],
      "catch up": [POLL_MS, () => peers.ifNewsWasMissed(catchUp)],
      "tidy visits": [30_000, () => store.tidy()],
    };
  }

  return {
    players,
    tokens,
    naming,
    erasure,
    playerNews,
    registeredGuard: guard,
    matches,
    listings,
    publicMatches,
    unfinished,
    access,
    tracker,
    sessions,
    resignUnowned: async (id) =>
      resignAll(await unfinished.ofPlayer(id), id, matches, ({ owner }) => owner === undefined),
    looksAfter,
    tidy,
    commands: matchCommands({ matches, access, tracker, checker, rooms, guard }),
    routes: [
      ...identityRoutes({
        db,
        time,
        players,
        tokens,
        naming,
        erasure,
        guard,
        hasHistory: async (id) => (await playerData.keptAmong([id])).length > 0,
        announceName: (id) => playerNews.renamed(id),
      }),
      ...matchRoutes({ access, publicMatches, history, isSchool, now }),
      exportRoute({ tokens, history, matches, playerData }),
    ],
    hooks: { playerErased: vacateAllSeats, playerMerged: handOverSeats },
    playerData: { keptAmong: (ids) => history.seatedAmong(ids) },
    async start() {
      await naming.screenStored();
      // A laptop may never run for a whole hour.
      inBackground(erasure.expireIdleGuests());
    },
    // No match has a timer of its own. What is due is found from the database, so a dead node loses nothing.
    jobs: {
      ...(cluster && store && clusterJobs(cluster.peers, store)),
      deadlines: [
        200,
        async () =>
          endWhatIsDue((await unfinished.due(now())).filter(looksAfter), matches, tracker),
      ],
      presence: [250, () => broadcaster.sendPresence()],
      tidy: [30_000, async () => tidy()],
      "poll sign-outs": [
        POLL_MS,
        async () => playerNews.foundSignedOut(await tokens.signedOutLately()),
      ],
      "forget sign-outs": [10 * MINUTE_MS, () => tokens.forgetSignOuts()],
      "save tokens' use": [10_000, () => tokens.saveUse()],
      "expire guests": [HOUR_MS, () => erasure.expireIdleGuests()],
    },
    register: (feature) => registry.add(feature),
    async settle() {
      await matches.settled();
      await store?.flush();
      await tokens.saveUse();
    },
  };
}
