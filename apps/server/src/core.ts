import type { Random } from "@lastmove/engine";
import { runningSeat } from "@lastmove/protocol";
import type { Logger } from "pino";
import { BotPlayer } from "./bots/bot-player";
import type { Bots } from "./bots/pool";
import { Classes } from "./classes/classes";
import { classCommands } from "./classes/commands";
import { ClassStore } from "./classes/store";
import { type Connection, matchRoom, type Outlet } from "./commands/command";
import { Visit } from "./commands/visit";
import type { RateLimits } from "./guards/rate-limits";
import { LobbyBoard } from "./lobby/board";
import { lobbyCommands } from "./lobby/commands";
import { matchCommands } from "./matches/commands";
import { lapse } from "./matches/decisions/ending";
import { Entrance } from "./matches/entrance";
import { MatchLists } from "./matches/lists";
import { MatchLog } from "./matches/log";
import { Matches } from "./matches/matches";
import { Players } from "./players/players";
import { Attendance } from "./presence/attendance";
import type { Database } from "./storage/database";
import { HEARTBEAT_MS, ServiceClock } from "./time/service-clock";
import type { Time } from "./time/time";

export interface Surroundings {
  readonly db: Database;
  readonly time: Time;
  readonly random: Random;
  readonly bots: Bots;
  readonly limits: RateLimits;
  readonly logger: Logger;
  readonly outlet: Outlet;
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
  /** By the service clock. */
  now(): number;
  admit(connection: Connection): Visit;
  /** Lets go of what nobody uses, and counts what is still held in memory. */
  tidy(): { matches: number; rooms: number };
  stop(): Promise<void>;
}

export async function startCore({
  db,
  time,
  random,
  bots,
  limits,
  logger,
  outlet,
  addresses,
}: Surroundings): Promise<Core> {
  const clock = await ServiceClock.resume(db, time);
  const now = (): number => clock.now();
  const players = new Players(db, time);
  const lists = new MatchLists(db);
  const attendance = new Attendance(now);
  const classStore = new ClassStore(db);
  const paused = new Set(await classStore.idsWhere("paused", "=", 1));
  const matches = new Matches(new MatchLog(db), {
    now,
    momentOf: (record) => ({
      now: now(),
      isPaused: paused.has(record.match.class?.id ?? ""),
      lagOf: (seat) => attendance.lagOf(record, seat),
      awayFor: (seat) => attendance.awayFor(record, seat),
      lastSeen: (seat) => attendance.lastSeen(record, seat),
    }),
  });
  const bot = new BotPlayer(matches, lists, bots, logger);
  const lobby = new LobbyBoard({ lists, attendance, outlet, now });
  const entrance = new Entrance({
    isMember: (classId, playerId) => classStore.isMember(classId, playerId),
    matches,
    lists,
    players,
    attendance,
    bots,
    random,
    now,
  });
  const classes = new Classes({
    store: classStore,
    players,
    random,
    matches,
    bots,
    outlet,
    time,
    logger,
    paused,
    addresses,
  });
  const handlers = {
    ...classCommands({ classes, store: classStore, bots, limits, time }),
    ...matchCommands({ matches, entrance, bots, outlet }),
    ...lobbyCommands(lobby, entrance, random),
  };

  async function tellPresence(id: string): Promise<void> {
    const record = await matches.read(id);
    if (record.ok)
      outlet(matchRoom(id), "match:presence", { id, ...attendance.presenceIn(record.value) });
  }

  matches.on("renamed", (news) => outlet(matchRoom(news.id), "match:renamed", news));
  matches.on("event", (event, record) => {
    outlet(matchRoom(event.id), "match:event", event);
    if (event.type === "joined")
      outlet(matchRoom(event.id), "match:presence", {
        id: event.id,
        ...attendance.presenceIn(record),
      });
    const running = runningSeat(record.match);
    if (running !== null) attendance.measureLag(record, running);
  });

  const tidy: Core["tidy"] = () => ({ matches: matches.tidy(), rooms: attendance.tidy() });

  // No match has a timer of its own. What is due is found from the database, so a restart loses nothing.
  const chores: readonly [ms: number, work: () => Promise<unknown>][] = [
    [HEARTBEAT_MS, () => clock.beat()],
    [200, async () => Promise.all((await lists.due(now())).map((id) => matches.act(id, lapse)))],
    [250, () => Promise.all(attendance.takeChanged().map(tellPresence))],
    [400, () => lobby.publish()],
    [2_000, () => bot.findOwedMoves()],
    [3_600_000, () => classes.expire()],
    [30_000, async () => tidy()],
  ];
  const stops = chores.map(([ms, work]) =>
    time.every(ms, () =>
      work().then(
        () => {},
        (error: unknown) => logger.error(error),
      ),
    ),
  );
  await bot.findOwedMoves();
  // A teacher's laptop may never run for a whole hour.
  await classes.expire();

  return {
    players,
    matches,
    lists,
    entrance,
    classes,
    classStore,
    now,
    tidy,
    admit: (connection) => new Visit(connection, { handlers, attendance, lobby, limits, logger }),
    async stop() {
      for (const stop of stops) stop();
      bot.stop();
      await matches.settled();
    },
  };
}
