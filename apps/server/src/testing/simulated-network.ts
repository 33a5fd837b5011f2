import { rmSync } from "node:fs";
import { fail, seededRandom } from "@lastmove/engine";
import { chooseMove, dealDuel, seatBot } from "@lastmove/engine/solver";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startApp } from "../app";
import { locateDatabase, openDatabase } from "../platform/database/database";
import { RateLimits } from "../platform/limits/rate-limits";
import { Dispatcher } from "../transport/dispatcher";
import { FakeTime } from "./fake-time";
import { scratchFolder } from "./process";

const TICK_MS = 50;
const TIMEOUT_TICKS = 14;
const UNANSWERED = fail("unavailable", "No answer came.");

/**
 * The real server app and database behind a seeded network that drops, repeats and delays messages.
 * Unlike TCP it also reorders them. Time passes in ticks.
 */
class SimulatedNetwork {
  time = new FakeTime();
  counts = { dropped: 0, repeated: 0, restarts: 0 };

  #tick = 0;
  #strangers = 0;
  #due = new Map();
  #clients = new Set();
  #server;

  constructor(
    readonly folder,
    readonly random,
  ) {}

  get kernel() {
    return this.#server.app.kernel;
  }

  get db() {
    return this.#server.db;
  }

  async start() {
    const { random } = this;
    const server = {
      db: await openDatabase(locateDatabase(this.folder)),
      rooms: new Map(),
      sessions: new Map(),
      isUp: true,
    };
    const think = (work) => this.wait(1 + Math.floor(random() * 4)).then(work);
    const emit = (audience, name, news) => {
      const room = audience.room ?? audience;
      for (const client of server.rooms.get(room) ?? [])
        this.#carry(server, () => client.hear(name, news));
    };
    const [limits, logger] = [new RateLimits(false), pino({ level: "silent" })];
    server.app = await startApp({
      db: server.db,
      time: this.time,
      random,
      solver: {
        move: ({ setup, level }) => think(() => chooseMove(setup, level, random)),
        seat: async ({ setup, level, wish }) => seatBot(setup, level, wish, random),
        dealDuel: async (wish) => dealDuel(wish),
      },
      addresses: () => [],
      limits,
      logger,
      rooms: {
        emitHere: emit,
        emitEverywhere: emit,
        sizeHere: (room) => server.rooms.get(room)?.size ?? 0,
      },
    });
    // The real scheduler goes by the real clock, which would make a run unrepeatable.
    const scheduler = { run: (_, work) => work() };
    server.dispatcher = new Dispatcher({
      features: server.app.features,
      limits,
      scheduler,
      logger,
    });
    this.#server = server;
    for (const client of this.#clients) client.onConnect();
  }

  /** Half the time, the crash comes while the tick's commands are being written. */
  async restartAfter(downMs) {
    if (this.random() < 0.5) await new Promise(setImmediate);
    await this.crash();
    this.time.skip(downMs);
    await this.start();
  }

  /** As `kill -9`: what is in flight is lost, whether or not it was committed. */
  async crash() {
    const server = this.#server;
    server.isUp = false;
    // Not awaited: a dead server finishes nothing.
    void server.app.stop();
    await server.db.destroy();
    this.counts.restarts++;
  }

  wait(ticks) {
    return new Promise((resume) => this.#schedule(ticks, resume));
  }

  /** Delivers what is due. `interrupt` runs while the server's writes for it are still pending. */
  async tick(interrupt = undefined) {
    const due = this.#due.get(++this.#tick) ?? [];
    this.#due.delete(this.#tick);
    for (const deliver of due) deliver();
    if (interrupt) await interrupt();
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    await this.time.advance(TICK_MS);
  }

  /** A client has `playerId`, `hear(name, news)` and `onConnect()`. */
  connect(client) {
    this.#clients.add(client);
    return {
      pause: () => this.wait(2),
      send: (command, payload) =>
        new Promise((answer) => {
          const server = this.#server;
          this.#schedule(TIMEOUT_TICKS, () => answer(UNANSWERED));
          this.#carry(server, async () => {
            if (!this.#clients.has(client)) return;
            const ack = await server.dispatcher.answer(
              this.#sessionOf(server, client),
              command,
              payload,
            );
            if (server.isUp) client.onAcknowledged(command, payload, ack);
            this.#carry(server, () => answer(ack));
          });
        }),
      close: () => {
        this.#clients.delete(client);
        const session = this.#server.sessions.get(client);
        if (session) this.kernel.sessions.close(session);
        this.#server.sessions.delete(client);
      },
    };
  }

  #sessionOf({ sessions, rooms, app }, client) {
    const connection = {
      id: `stranger ${this.#strangers++}`,
      playerId: client.playerId,
      address: "simulated",
      join: (room) => rooms.set(room, (rooms.get(room) ?? new Set()).add(client)),
      leave: (room) => rooms.get(room)?.delete(client),
      probe: (answered) => this.#schedule(2, answered),
    };
    if (!sessions.has(client)) sessions.set(client, app.kernel.sessions.open(connection));
    return sessions.get(client);
  }

  #carry(server, deliver) {
    const luck = this.random();
    const copies = luck < 0.06 ? 0 : luck > 0.94 ? 2 : 1;
    if (copies !== 1) this.counts[copies === 0 ? "dropped" : "repeated"]++;
    for (let copy = 0; copy < copies; copy++) {
      const delay = this.random() < 0.05 ? 1 + Math.floor(this.random() * 25) : 1;
      this.#schedule(delay, () => server.isUp && deliver());
    }
  }

  #schedule(ticks, work) {
    const when = this.#tick + ticks;
    if (!this.#due.has(when)) this.#due.set(when, []);
    this.#due.get(when).push(work);
  }
}

/** A running network, which is removed when the test ends. */
export async function startNetwork(seed) {
  const network = new SimulatedNetwork(scratchFolder(), seededRandom(seed));
  await network.start();
  onTestFinished(async () => {
    await network.crash();
    rmSync(network.folder, { recursive: true });
  });
  return network;
}
