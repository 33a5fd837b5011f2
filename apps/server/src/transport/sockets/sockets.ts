import type { Server as HttpServer } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { fail } from "@lastmove/engine";
import { LARGEST_MESSAGE_BYTES } from "@lastmove/protocol";
import type { Logger } from "pino";
import proxyAddr from "proxy-addr";
import { Server, type Socket } from "socket.io";
import type { Audience, Connection, Emit, Identity, Rooms, Sessions } from "../../kernel";
import { type Bus, NO_BUS, type Topic } from "../../platform/bus/bus";
import { Subscriptions } from "../../platform/bus/subscriptions";
import { waitUntil } from "../../platform/time/wait";
import type { Dispatcher } from "../dispatcher";
import type { OriginCheck } from "../guards/origin";
import type { ProxyTrust } from "../guards/proxies";
import { TOKEN_COOKIE } from "../http/token-cookie";
import { boundQueue } from "./bound-queue";
import { joinWrites } from "./join-writes";

/** A dead link is noticed within the sum of these, and a player's absence counted from then. */
const PING = { pingInterval: 10_000, pingTimeout: 10_000 };
const PROBE_TIMEOUT_MS = 10_000;
const WAIT_FOR_ANSWERS_MS = 4_000;
const WAIT_FOR_DISCONNECTS_MS = 1_000;
const STOPPING = fail("unavailable", "The server is stopping. Try again.");

export type CountCommand = (name: string, code: string, ms: number) => void;

interface SocketsDeps {
  readonly isOwnOrigin: OriginCheck;
  readonly isProxy: ProxyTrust;
  readonly logger: Logger;
  readonly bus: Bus;
}

interface Served {
  readonly sessions: Sessions;
  readonly dispatcher: Dispatcher;
  readonly count: CountCommand | undefined;
  identify(token: unknown): Promise<Identity | undefined>;
}

class SocketConnection implements Connection {
  readonly #socket: Socket;
  readonly id: string;
  readonly playerId: string | undefined;
  readonly deviceId: string | undefined;
  readonly address: string;

  constructor(socket: Socket, address: string) {
    this.#socket = socket;
    this.id = socket.id;
    this.playerId = socket.data.playerId;
    this.deviceId = socket.data.deviceId;
    this.address = address;
  }

  join(room: string): void {
    this.#socket.join(room);
  }

  leave(room: string): void {
    this.#socket.leave(room);
  }

  probe(answered: () => void): void {
    this.#socket.timeout(PROBE_TIMEOUT_MS).emit("lag:probe", (late: unknown) => late || answered());
  }

  disconnect(): void {
    this.#socket.disconnect(true);
  }
}

/** The Socket.IO edge. Commands are typed where they are checked (`Dispatcher`), and news where it is made (`Emit`). */
export class Sockets implements Rooms {
  readonly io: Server;
  readonly #deps: SocketsDeps;
  #unanswered = 0;
  #isClosing = false;

  constructor(deps: SocketsDeps) {
    this.#deps = deps;
    this.io = new Server({
      ...PING,
      serveClient: false,
      maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
      allowRequest: ({ headers }, decide) =>
        decide("Pages of another site may not connect.", deps.isOwnOrigin(headers)),
    });
  }

  readonly emitHere: Emit = (room, event, ...news) => this.#send(room, event, news);

  readonly emitEverywhere: Emit = (room, event, ...news) => {
    this.#topicOf(typeof room === "string" ? room : room.room).publish({ room, event, news });
    this.emitHere(room, event, ...news);
  };

  sizeHere(room: string): number {
    return this.io.sockets.adapter.rooms.get(room)?.size ?? 0;
  }

  serve(server: HttpServer, served: Served): void {
    this.io.attach(server);
    if (this.#deps.bus !== NO_BUS) this.#followRooms();
    // Identity goes in the handshake, because commands buffered offline arrive before anything else.
    this.io.use(async (socket, next) => {
      const { auth, headers } = socket.handshake;
      try {
        const token = auth.token ?? fastifyCookie.parse(headers.cookie ?? "")[TOKEN_COOKIE];
        const identity = await served.identify(token);
        socket.data = { playerId: identity?.player.id, deviceId: identity?.deviceId };
        next();
      } catch (error) {
        this.#deps.logger.error(error);
        // Unlike a refusal, a dropped connection is one that clients retry.
        socket.conn.close();
      }
    });
    this.io.on("connection", (socket) => this.#accept(socket, served));
  }

  /** Answers the commands in hand, then drops each connection in the way that makes its client come back. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await waitUntil(() => this.#unanswered === 0, WAIT_FOR_ANSWERS_MS);
    for (const { conn } of this.io.sockets.sockets.values()) conn.close();
    await waitUntil(() => this.io.sockets.sockets.size === 0, WAIT_FOR_DISCONNECTS_MS);
    this.io.engine.close();
  }

  #topicOf(room: string): Topic<{ room: Audience; event: string; news: readonly unknown[] }> {
    return this.#deps.bus.topic(`room ${room}`);
  }

  /** Hears what other nodes send to a room, for as long as it has a connection here. */
  #followRooms(): void {
    const subscriptions = new Subscriptions((name) =>
      this.#topicOf(name).subscribe(({ room, event, news }) => this.#send(room, event, news)),
    );
    const { adapter, sockets } = this.io.sockets;
    // Each connection also has a room of its own, named by its id, to which no other node sends.
    adapter.on("create-room", (name: string) => sockets.has(name) || subscriptions.add(name));
    adapter.on("delete-room", (name: string) => subscriptions.delete(name));
  }

  #send(audience: Audience, event: string, news: readonly unknown[]): void {
    const sockets =
      typeof audience === "string"
        ? this.io.to(audience)
        : this.io.to(audience.room).except([...audience.except]);
    sockets.emit(event, ...news);
  }

  #accept(socket: Socket, { sessions, dispatcher, count }: Served): void {
    const connection = new SocketConnection(
      socket,
      proxyAddr(socket.request, this.#deps.isProxy) ?? "",
    );
    let unanswered = 0;
    boundQueue(socket);
    joinWrites(socket, () => unanswered > 0);
    const session = sessions.open(connection);
    socket.on("disconnect", () => sessions.close(session));
    socket.onAny(async (event: unknown, ...rest: unknown[]) => {
      const [name, acknowledge, start] = [
        String(event),
        rest.at(-1),
        count ? performance.now() : 0,
      ];
      this.#unanswered++;
      unanswered++;
      // Clocks run until the last moment, so moves are taken until then.
      const isRefused = this.#isClosing && name !== "match:move";
      const ack = isRefused ? STOPPING : await dispatcher.answer(session, name, rest[0]);
      this.#unanswered--;
      unanswered--;
      if (typeof acknowledge === "function") acknowledge(ack);
      count?.(name, ack.ok ? "ok" : ack.error.code, performance.now() - start);
    });
  }
}
