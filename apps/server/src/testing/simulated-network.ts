import { fail } from "@lastmove/engine";
import { chooseMove, seatBot } from "@lastmove/engine/solver";
import { pino } from "pino";
import { startCore } from "../core";
import { RateLimits } from "../guards/rate-limits";
import { openDatabase, placeOf } from "../storage/database";
import { FakeTime } from "./fake-time";

const TICK_MS = 50;
const TIMEOUT_TICKS = 14;
const UNANSWERED = fail("unavailable", "No answer came.");

/**
 * The real server core and database behind a seeded network that drops, repeats and delays messages.
 * Unlike TCP it also reorders them. Time passes in ticks.
 */
export class SimulatedNetwork {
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

  get core() {
    return this.#server.core;
  }

  async start() {
    const { random } = this;
    const server = {
      db: await openDatabase(placeOf(this.folder)),
      rooms: new Map(),
      visits: new Map(),
      isUp: true,
    };
    const think = (work) => this.wait(1 + Math.floor(random() * 4)).then(work);
    const outlet = (room, name, news) => {
      for (const client of server.rooms.get(room) ?? [])
        this.#carry(server, () => client.hear(name, news));
    };
    server.core = await startCore({
      db: server.db,
      time: this.time,
      random,
      bots: {
        move: ({ setup, level }) => think(() => chooseMove(setup, level, random)),
        seat: async ({ setup, level, wish }) => seatBot(setup, level, wish, random),
      },
      addresses: () => [],
      limits: new RateLimits(false),
      logger: pino({ level: "silent" }),
      here: outlet,
      everywhere: outlet,
    });
    this.#server = server;
    for (const client of this.#clients) client.onConnect();
  }

  /** As `kill -9`: what is in flight is lost, whether or not it was committed. */
  async crash() {
    const server = this.#server;
    server.isUp = false;
    // Not awaited: a dead server finishes nothing.
    void server.core.stop();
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
            const ack = await this.#visitOf(server, client).answer(command, payload);
            if (server.isUp) client.onAcknowledged(command, payload, ack);
            this.#carry(server, () => answer(ack));
          });
        }),
      close: () => {
        this.#clients.delete(client);
        this.#server.visits.get(client)?.end();
        this.#server.visits.delete(client);
      },
    };
  }

  #visitOf({ visits, rooms, core }, client) {
    const connection = {
      id: `stranger ${this.#strangers++}`,
      playerId: client.playerId,
      address: "simulated",
      join: (room) => rooms.set(room, (rooms.get(room) ?? new Set()).add(client)),
      leave: (room) => rooms.get(room)?.delete(client),
      probe: (answered) => this.#schedule(2, answered),
    };
    if (!visits.has(client)) visits.set(client, core.admit(connection));
    return visits.get(client);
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
