import type { Server as HttpServer } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { fail } from "@lastmove/engine";
import { type Ack, LARGEST_MESSAGE_BYTES } from "@lastmove/protocol";
import type { Logger } from "pino";
import proxyAddr from "proxy-addr";
import { Server, type Socket } from "socket.io";
import { type Connection, type Outlet, playerRoom } from "../commands/command";
import type { Core } from "../core";
import type { OriginCheck } from "../guards/origin";
import type { ProxyTrust } from "../guards/proxies";
import { TOKEN_COOKIE } from "../players/players";
import { waitUntil } from "../time/wait";
import { boundQueue } from "./bound-queue";

/** A dead link is noticed within the sum of these, and a player's absence counted from then. */
const PING = { pingInterval: 10_000, pingTimeout: 10_000 };
const PROBE_TIMEOUT_MS = 10_000;
const LAST_COMMANDS_MS = 4_000;
const LAST_WORDS_MS = 1_000;
const STOPPING = fail("unavailable", "The server is stopping. Try again.");

export type CountCommand = (name: string, ack: Ack<object>, ms: number) => void;

interface Parts {
  readonly isOwnOrigin: OriginCheck;
  readonly isProxy: ProxyTrust;
  readonly logger: Logger;
}

class SocketConnection implements Connection {
  readonly #socket: Socket;
  readonly id: string;
  readonly playerId: string | undefined;
  readonly address: string;

  constructor(socket: Socket, address: string) {
    this.#socket = socket;
    this.id = socket.id;
    this.playerId = socket.data.playerId;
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
}

/** The Socket.IO edge. Commands are typed where they are checked (`Visit`), and news where it is made (`Outlet`). */
export class Sockets {
  readonly io: Server;
  readonly #parts: Parts;
  #unanswered = 0;
  #isClosing = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.io = new Server({
      ...PING,
      serveClient: false,
      maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
      allowRequest: ({ headers }, decide) =>
        decide("Pages of another site may not connect.", parts.isOwnOrigin(headers)),
    });
  }

  readonly here: Outlet = (room, event, ...news) =>
    this.io.local.to(room).emit<string>(event, ...news);
  readonly everywhere: Outlet = (room, event, ...news) =>
    this.io.to(room).emit<string>(event, ...news);

  disconnect(playerId: string): void {
    // The adapter's way goes through Redis even to this node's sockets.
    for (const sockets of [this.io.local, this.io])
      sockets.in(playerRoom(playerId)).disconnectSockets(true);
  }

  serve(server: HttpServer, core: Core, count: CountCommand | undefined): void {
    this.io.attach(server);
    // Identity goes in the handshake, because commands buffered offline arrive before anything else.
    this.io.use(async (socket, next) => {
      const { auth, headers } = socket.handshake;
      try {
        const token = auth.token ?? fastifyCookie.parse(headers.cookie ?? "")[TOKEN_COOKIE];
        socket.data.playerId = (await core.players.identify(token))?.id;
        next();
      } catch (error) {
        this.#parts.logger.error(error);
        // Unlike a refusal, a dropped connection is one that clients retry.
        socket.conn.close();
      }
    });
    this.io.on("connection", (socket) => this.#welcome(socket, core, count));
  }

  /** Answers the commands in hand, then drops each connection in the way that makes its client come back. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await waitUntil(() => this.#unanswered === 0, LAST_COMMANDS_MS);
    for (const { conn } of this.io.sockets.sockets.values()) conn.close();
    await waitUntil(() => this.io.sockets.sockets.size === 0, LAST_WORDS_MS);
    this.io.engine.close();
  }

  #welcome(socket: Socket, core: Core, count: CountCommand | undefined): void {
    const connection = new SocketConnection(
      socket,
      proxyAddr(socket.request, this.#parts.isProxy) ?? "",
    );
    if (connection.playerId !== undefined) connection.join(playerRoom(connection.playerId));
    boundQueue(socket);
    const visit = core.admit(connection);
    socket.on("disconnect", () => visit.end());
    socket.onAny(async (event: unknown, ...rest: unknown[]) => {
      const [name, acknowledge, start] = [
        String(event),
        rest.at(-1),
        count ? performance.now() : 0,
      ];
      this.#unanswered++;
      // Clocks run until the last moment, so moves are taken until then.
      const isRefused = this.#isClosing && name !== "match:move";
      const ack = isRefused ? STOPPING : await visit.answer(name, rest[0]);
      this.#unanswered--;
      if (typeof acknowledge === "function") acknowledge(ack);
      count?.(name, ack, performance.now() - start);
    });
  }
}
