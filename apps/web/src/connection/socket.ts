import { fail } from "@lastmove/engine";
import type {
  Ack,
  ClientEvents,
  Command,
  Payload,
  Replies,
  ServerEvents,
} from "@lastmove/protocol";
import { io, type Socket } from "socket.io-client";
import { UNREACHABLE } from "./http";
import { identify } from "./identity";
import { Store } from "./store";

const ACK_TIMEOUT_MS = 6_000;
const PAUSE_BEFORE_RESEND_MS = 700;
const USUAL_TRIES = 3;

/** False only once a connection has failed or been lost, so that loading shows no alarm. */
export const online = new Store(true);

let shared: Socket<ServerEvents, ClientEvents> | undefined;

/** The tab's one socket, opened when first needed. */
export function socket(): Socket<ServerEvents, ClientEvents> {
  shared ??= io({
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: 3_000,
  })
    .on("connect", () => online.set(true))
    .on("connect_error", () => online.set(false))
    .on("disconnect", (reason) => online.set(reason === "io client disconnect"));
  return shared;
}

async function sendOnce<Name extends Command>(
  command: Name,
  payload: Payload<Name>,
): Promise<Ack<Replies[Name]>> {
  // Socket.IO's types cannot follow a command name that is itself generic.
  const untyped: Socket = socket();
  const sentOn = untyped.id;
  try {
    return await untyped.timeout(ACK_TIMEOUT_MS).emitWithAck<string>(command, payload);
  } catch {
    // Silence on a link that looks open is a dead link. Closing it starts a new one.
    if (untyped.connected && untyped.id === sentOn) untyped.io.engine.close();
    return UNREACHABLE;
  }
}

/**
 * Sends a command, becoming a guest first if it takes one. Every command can safely be repeated, so
 * one that is not answered is sent again for as long as `persists` says.
 */
export async function send<Name extends Command>(
  command: Name,
  payload: Payload<Name>,
  persists: (tries: number) => boolean = (tries) => tries < USUAL_TRIES,
): Promise<Ack<Replies[Name]>> {
  let hasIdentified = false;
  for (let tries = 1; ; tries++) {
    const ack = await sendOnce(command, payload);
    if (!ack.ok && ack.error.code === "unauthenticated") {
      if (hasIdentified)
        return fail("unauthenticated", "Playing needs a cookie, which this browser has refused.");
      const me = await identify();
      if (!me.ok) return me;
      hasIdentified = true;
      // Identity travels in the handshake.
      socket().disconnect().connect();
    } else if (ack.ok || ack.error.code !== "unavailable" || !persists(tries)) {
      return ack;
    } else {
      await new Promise((resume) => setTimeout(resume, PAUSE_BEFORE_RESEND_MS));
    }
  }
}
