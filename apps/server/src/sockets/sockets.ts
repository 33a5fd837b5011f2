import type { Server as HttpServer } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { fail, nearest, quoted } from "@lastmove/engine";
import {
  type Ack,
  type ClientEvents,
  type Command,
  LARGEST_MESSAGE_BYTES,
  type Payload,
  type ServerEvents,
} from "@lastmove/protocol";
import { COMMAND_SCHEMAS } from "@lastmove/protocol/schemas";
import type { Logger } from "pino";
import { Server, type Socket } from "socket.io";
import type { ZodType } from "zod";
import type { OriginCheck } from "../guards/origin";
import { readPayload } from "../guards/payload";
import type { RateLimits } from "../guards/rate-limits";
import { UNAUTHENTICATED, UNAVAILABLE } from "../guards/refusals";
import { type Players, TOKEN_COOKIE } from "../players/players";
import type { Handler, Handlers } from "./command";
import { enter, matchRoom } from "./rooms";

interface SocketData {
  playerId: string | undefined;
}

export type Sockets = Server<ClientEvents, ServerEvents, Record<string, never>, SocketData>;
type Connection = Socket<ClientEvents, ServerEvents, Record<string, never>, SocketData>;

const SCHEMAS: { readonly [Name in Command]: ZodType<Payload<Name>> } = COMMAND_SCHEMAS;

interface Gate {
  readonly players: Players;
  readonly isOwnOrigin: OriginCheck;
  readonly logger: Logger;
}

export function createSockets(server: HttpServer, { players, isOwnOrigin, logger }: Gate): Sockets {
  const io: Sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    allowRequest: ({ headers }, decide) =>
      decide("Pages of another site may not connect.", isOwnOrigin(headers)),
  });
  // Identity goes in the handshake, because commands buffered offline arrive before anything else.
  io.use((socket, next) => {
    const { auth, headers } = socket.handshake;
    players.identify(auth.token ?? fastifyCookie.parse(headers.cookie ?? "")[TOKEN_COOKIE]).then(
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
  return io;
}

interface Guards {
  readonly limits: RateLimits;
  readonly logger: Logger;
}

/** One wrapper around every command: rate, schema, identity, errors, the acknowledgement. */
export function acceptCommands(io: Sockets, handlers: Handlers, { limits, logger }: Guards): void {
  async function run<Name extends Command>(
    name: Name,
    raw: unknown,
    socket: Connection,
  ): Promise<Ack<object>> {
    const handler: Handler<Name> = handlers[name];
    const { playerId } = socket.data;
    const limited = await (playerId
      ? limits.spend(handler.allowance, playerId)
      : limits.spend("anonymous", socket.handshake.address));
    const payload = limited ?? readPayload(SCHEMAS[name], raw);
    if (!payload.ok) return payload;

    const rooms = {
      subscribe: (id: string) => enter(socket, matchRoom(id)),
      unsubscribe: (id: string) => void socket.leave(matchRoom(id)),
    };
    const answer =
      "asAnyone" in handler
        ? await handler.asAnyone(payload.value, { ...rooms, playerId })
        : playerId === undefined
          ? UNAUTHENTICATED
          : await handler.asPlayer(payload.value, { ...rooms, playerId });
    return answer.ok ? { ok: true, ...answer.value } : answer;
  }

  const isCommand = (name: string): name is Command => Object.hasOwn(handlers, name);

  async function answer(name: string, payload: unknown, socket: Connection): Promise<Ack<object>> {
    if (!isCommand(name)) {
      return fail(
        "invalid",
        `There is no command ${quoted(name)}. Did you mean "${nearest(name, Object.keys(handlers))}"?`,
      );
    }
    try {
      return await run(name, payload, socket);
    } catch (error) {
      logger.error({ err: error, command: name });
      return UNAVAILABLE;
    }
  }

  io.on("connection", (socket) => {
    socket.onAny(async (name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      const ack = await answer(String(name), rest[0], socket);
      if (typeof acknowledge === "function") acknowledge(ack);
    });
  });
}
