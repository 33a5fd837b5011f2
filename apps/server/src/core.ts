import type { Random } from "@lastmove/engine";
import type { Logger } from "pino";
import { BotPlayer } from "./bots/bot-player";
import type { Bots } from "./bots/pool";
import { Classes } from "./classes/classes";
import { classCommands } from "./classes/commands";
import { ClassStore } from "./classes/store";
import type { Cluster } from "./cluster/cluster";
import { LocalLocks } from "./cluster/locks";
import { NO_PEERS } from "./cluster/peers";
import type { Connection, Outlet } from "./commands/command";
import { Visit, type VisitParts } from "./commands/visit";
import type { RateLimits } from "./guards/rate-limits";
import { LobbyBoard } from "./lobby/board";
import { lobbyCommands } from "./lobby/commands";
import { Pairings } from "./lobby/pairings";
import { matchCommands } from "./matches/commands";
import { Entrance } from "./matches/entrance";
import { Herald } from "./matches/herald";
import { MatchLists } from "./matches/lists";
import { MatchLog } from "./matches/log";
import { Matches } from "./matches/matches";
import { endWhatIsDue } from "./matches/sweep";
import { Players } from "./players/players";
import { Attendance } from "./presence/attendance";
import { Roster } from "./presence/roster";
import type { Database } from "./storage/database";
import { startChores } from "./time/chores";
import { HEARTBEAT_MS, ServiceClock } from "./time/service-clock";
import type { Time } from "./time/time";

/** How often a node asks the database for what the others have done, in case their news was lost. */
const POLL_MS = 2_000;

export interface Surroundings {
  readonly db: Database;
  readonly time: Time;
  readonly random: Random;
  readonly bots: Bots;
  readonly limits: RateLimits;
  readonly logger: Logger;
  /** Reaches this node's sockets. */
  readonly here: Outlet;
  /** Reaches every node's, if Redis is up. */
  readonly everywhere: Outlet;
  /** Left out for a node that has its database to itself. */
  readonly cluster?: Pick<Cluster, "locks" | "peers"> | undefined;
  /** Where other devices can reach this server. */
  readonly addresses: () => readonly string[];
}

/** The server without its sockets and routes. */
export interface Core {
  readonly players: Players;
  readonly matches: Matches;
  readonly lists: MatchLists;
  readonly entrance: Entrance;
  readonly classes: Classes;
  readonly classStore: ClassStore;
  readonly clock: ServiceClock;
  admit(connection: Connection): Visit;
  /** Lets go of what nobody uses, and counts what is still held in memory. */
  tidy(): { matches: number; rooms: number };
  stop(): Promise<void>;
}

export async function startCore(surroundings: Surroundings): Promise<Core> {
  const { db, time, limits, logger, here, cluster } = surroundings;
  const { locks, peers } = cluster ?? { locks: new LocalLocks(), peers: NO_PEERS };
  let isStopped = false;
  const inBackground = (work: Promise<unknown>): void =>
    void work.catch((error: unknown) => isStopped || logger.error(error));

  const clock = await ServiceClock.resume(db, time, cluster !== undefined);
  const now = (): number => clock.now();
  const players = new Players(db, time);
  const lists = new MatchLists(db);
  const pairings = new Pairings(db, now);
  const store = new ClassStore(db);
  const roster = cluster && new Roster(db, clock, peers);
  const attendance = new Attendance(now, roster);
  const matches = new Matches(new MatchLog(db), {
    clock,
    peers,
    isPaused: (classId) => store.isPaused(classId),
    lagOf: (record, seat) => attendance.lagOf(record, seat),
  });

  // Each collaborator's type names the few of these that it uses.
  const parts = {
    ...surroundings,
    locks,
    now,
    inBackground,
    players,
    lists,
    pairings,
    store,
    attendance,
    matches,
  };
  const entrance = new Entrance({ ...parts, isMember: (...member) => store.isMember(...member) });
  const board = new LobbyBoard(parts);
  const classes = new Classes(parts);
  const bot = new BotPlayer(parts);
  const herald = new Herald(matches, attendance, here);
  const handlers = {
    ...classCommands({ ...parts, classes }),
    ...matchCommands({ ...parts, entrance }),
    ...lobbyCommands({ ...parts, entrance, board }),
  };
  const visitParts: VisitParts = { handlers, attendance, lobby: board, limits, logger };

  matches.on("event", (_, { match }) => bot.answer(match));
  peers.hear("committed", ({ id, entries }) => inBackground(matches.hear(id, entries)));
  peers.hear("player-changed", ({ playerId }) => inBackground(matches.refreshPlayerHere(playerId)));
  peers.hear("visited", ({ ids }) => attendance.markChanged(ids));

  const expire = (): Promise<unknown> => Promise.all([classes.expire(), pairings.expire()]);
  const tidy: Core["tidy"] = () => ({ matches: matches.tidy(), rooms: attendance.tidy() });

  await bot.findOwedMoves();
  // A teacher's laptop may never run for a whole hour.
  await expire();
  // No match has a timer of its own. What is due is found from the database, so a dead node loses nothing.
  const stopChores = startChores(time, logger, {
    heartbeat: [HEARTBEAT_MS, () => clock.beat()],
    ...(roster && {
      "check in": [HEARTBEAT_MS, () => roster.beat()],
      "save visits": [250, () => roster.flush()],
      "poll matches": [POLL_MS, () => matches.readAll(attendance.attended())],
      "poll visits": [
        POLL_MS,
        async () => attendance.markChanged(await roster.poll(attendance.attended())),
      ],
      "tidy visits": [30_000, () => roster.tidy()],
    }),
    deadlines: [200, async () => endWhatIsDue(await lists.due(now()), matches, attendance)],
    presence: [250, () => herald.tellPresence()],
    lobby: [400, () => board.publish()],
    "owed bot moves": [2_000, () => bot.findOwedMoves()],
    expiry: [3_600_000, expire],
    tidy: [30_000, async () => tidy()],
  });

  return {
    players,
    matches,
    lists,
    entrance,
    classes,
    classStore: store,
    clock,
    tidy,
    admit: (connection) => new Visit(connection, visitParts),
    async stop() {
      isStopped = true;
      stopChores();
      await matches.settled();
      await roster?.flush().catch((error: unknown) => logger.warn(error));
    },
  };
}
