import type { Server as HttpServer } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { LARGEST_MESSAGE_BYTES } from "@lastmove/protocol";
import type { Logger } from "pino";
import { Server, type Socket } from "socket.io";
import { playerRoom } from "../commands/command";
import type { Core } from "../core";
import type { OriginCheck } from "../guards/origin";
import { TOKEN_COOKIE } from "../players/players";

/** A dead link is noticed within the sum of these, and a player's absence counted from then. */
const PING = { pingInterval: 10_000, pingTimeout: 10_000 };
const PROBE_TIMEOUT_MS = 10_000;
/** A reader this far behind is dropped. It takes a snapshot when it comes back. */
const MOST_QUEUED_BYTES = 2_000_000;

/** Commands are typed where they are checked (`Visit`), and news where it is made (`Outlet`). */
export function createSockets(isOwnOrigin: OriginCheck): Server {
  return new Server({
    ...PING,
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    allowRequest: ({ headers }, decide) =>
      decide("Pages of another site may not connect.", isOwnOrigin(headers)),
  });
}

/** Socket.IO itself would queue for a stalled reader without limit. */
function boundQueue({ conn }: Socket): void {
  let queued = 0;
  conn.on("flush", () => {
    queued = 0;
  });
  conn.on("packetCreate", ({ data }: { data?: unknown }) => {
    const isBehind = queued > MOST_QUEUED_BYTES;
    queued += typeof data === "string" ? data.length : 0;
    if (isBehind) conn.close(true);
  });
}

export function serveSockets(io: Server, server: HttpServer, core: Core, logger: Logger): void {
  io.attach(server);
  // Identity goes in the handshake, because commands buffered offline arrive before anything else.
  io.use((socket, next) => {
    const { auth, headers } = socket.handshake;
    core.players
      .identify(auth.token ?? fastifyCookie.parse(headers.cookie ?? "")[TOKEN_COOKIE])
      .then(
        (player) => {
          socket.data.playerId = player?.id;
          next();
        },
        (error: unknown) => {
          logger.error(error);
          // Unlike a refusal, a dropped connection is one that clients retry.
          socket.conn.close();
        },
      );
  });

  io.on("connection", (socket) => {
    const playerId: string | undefined = socket.data.playerId;
    if (playerId !== undefined) socket.join(playerRoom(playerId));
    boundQueue(socket);
    const visit = core.admit({
      playerId,
      address: socket.handshake.address,
      join: (room) => void socket.join(room),
      leave: (room) => void socket.leave(room),
      probe: (answered) =>
        socket
          .timeout(PROBE_TIMEOUT_MS)
          .emit("lag:probe", (timedOut: unknown) => timedOut || answered()),
    });
    socket.on("disconnect", () => visit.end());
    socket.onAny(async (name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      const ack = await visit.answer(String(name), rest[0]);
      if (typeof acknowledge === "function") acknowledge(ack);
    });
  });
}
