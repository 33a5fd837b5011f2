import { fail } from "@lastmove/engine";
import type {
  Ack,
  ClientEvents,
  Command,
  Link,
  Payload,
  Replies,
  ServerEvents,
} from "@lastmove/protocol";
import type { Socket } from "socket.io-client";
import { Store } from "../store/store";
import { UNREACHABLE } from "./http";
import { identify, loadPlayer, whenPlayerReplaced } from "./identity";
import { openSocket } from "./transports";

const ACK_TIMEOUT_MS = 6_000;
/** Seating a bot, dealing a duel or checking a custom rule, may take a search. */
const MAY_SEARCH: readonly Command[] = [
  "match:create",
  "match:rematch",
  "class:start",
  "class:play",
  "class:ask",
  "class:assign",
  "class:attempt",
  "duel:create",
  "duel:join",
  "duel:rematch",
];
const SEARCH_TIMEOUT_MS = 20_000;
export const RESEND_MS = 700;
const SLOW_MS = 600;
const TRIES = 3;

/** While `stalled`, the server answers but cannot reach its database. */
export type Quality = "connecting" | "good" | "slow" | "stalled" | "lost";

export const quality = new Store<Quality>("connecting");

function endStall(): void {
  if (quality.get() === "stalled") quality.set("good");
}

let shared: Socket<ServerEvents, ClientEvents> | undefined;

/** The tab's one socket, opened when first needed. */
export function socket(): Socket<ServerEvents, ClientEvents> {
  if (shared !== undefined) return shared;
  whenPlayerReplaced(reconnect);
  shared = openSocket()
    .on("connect", () => quality.set("good"))
    .on("connect_error", () => quality.set("lost"))
    .on("disconnect", (reason) => {
      quality.set(reason === "io client disconnect" ? "connecting" : "lost");
      // The server does this when an identity is deleted. The page carries on as a visitor.
      if (reason === "io server disconnect")
        void loadPlayer().then(() => shared?.active || shared?.connect());
    })
    .on("match:event", endStall)
    .on("me:changed", loadPlayer)
    .on("lag:probe", (answer) => answer());
  return shared;
}

/** The identity is sent in the handshake, so changing it needs a new connection. */
function reconnect(): void {
  shared?.disconnect().connect();
}

/** Calls back now if there is a connection, and after every later connect and wake. */
export function onConnectOrWake(refresh: () => void, signal: AbortSignal): void {
  const onWake = (): void => {
    if (document.visibilityState === "visible" && socket().connected) refresh();
  };
  for (const type of ["visibilitychange", "resume"])
    document.addEventListener(type, onWake, { signal });
  for (const type of ["pageshow", "online"]) window.addEventListener(type, onWake, { signal });
  socket().on("connect", refresh);
  signal.addEventListener("abort", () => socket().off("connect", refresh));
  if (socket().connected) refresh();
}

export function listen<Name extends keyof ServerEvents>(
  name: Name,
  listener: ServerEvents[Name],
  signal: AbortSignal,
): void {
  // Socket.IO's types cannot follow a name that is itself generic.
  const untyped: Socket = socket();
  untyped.on<string>(name, listener);
  signal.addEventListener("abort", () => untyped.off<string>(name, listener));
}

/** Sends a command with no retry, and without creating a guest. */
export async function sendOnce<Name extends Command>(
  command: Name,
  payload: Payload<Name>,
): Promise<Ack<Replies[Name]>> {
  const untyped: Socket = socket();
  const [sentOn, sentAt] = [untyped.id, performance.now()];
  const maySearch = MAY_SEARCH.includes(command);
  try {
    const ack: Ack<Replies[Name]> = await untyped
      .timeout(maySearch && untyped.connected ? SEARCH_TIMEOUT_MS : ACK_TIMEOUT_MS)
      .emitWithAck<string>(command, payload);
    if (!ack.ok && ack.error.code === "unavailable") quality.set("stalled");
    else if (!maySearch && sentOn !== undefined)
      quality.set(performance.now() - sentAt > SLOW_MS ? "slow" : "good");
    return ack;
  } catch {
    // A connection that looks open but does not answer is dead. Closing it triggers a reconnect.
    if (untyped.connected && untyped.id === sentOn) untyped.io.engine.close();
    return UNREACHABLE;
  }
}

export const link: Link = {
  /** Sends a command once, creating a guest first if the command needs an identity. */
  async send(command, payload) {
    const ack = await sendOnce(command, payload);
    if (ack.ok || ack.error.code !== "unauthenticated") return ack;
    const me = await identify();
    if (!me.ok) return me;
    // If this made a new guest, a new connection is already on its way.
    if (socket().connected) reconnect();
    const again = await sendOnce(command, payload);
    const isRefused = !again.ok && again.error.code === "unauthenticated";
    return isRefused
      ? fail("unauthenticated", "Playing needs a cookie, which this browser has refused.")
      : again;
  },
  pause: () => new Promise((resume) => setTimeout(resume, RESEND_MS)),
};

/** Every command can safely be repeated, so one that is not answered is tried a few times. */
export async function send<Name extends Command>(
  command: Name,
  payload: Payload<Name>,
): Promise<Ack<Replies[Name]>> {
  for (let tries = 1; ; tries++) {
    const ack = await link.send(command, payload);
    if (ack.ok || ack.error.code !== "unavailable") return ack;
    if (tries === TRIES) {
      // Nothing is being retried any more. The caller shows the refusal.
      endStall();
      return ack;
    }
    await link.pause();
  }
}
