import type { Socket } from "socket.io";

type Transport = Socket["conn"]["transport"];

const held: { readonly socket: Socket; readonly transport: Transport }[] = [];

function releaseHeld(): void {
  for (const { socket, transport } of held.splice(0)) {
    // After an upgrade from polling this is not the WebSocket's own stream, and the writes stay apart.
    const stream = socket.request.socket;
    stream.cork();
    transport.writable = true;
    transport.emit("ready");
    stream.uncork();
  }
}

/**
 * A command's event and its acknowledgement follow each other within a tick, and Engine.IO would give each a
 * system call. So while `isAnswering`, a tick's packets wait for its end, and go out in one.
 */
export function joinWrites(socket: Socket, isAnswering: () => boolean): void {
  socket.conn.on("packetCreate", () => {
    const { transport } = socket.conn;
    if (!isAnswering() || !transport.writable || transport.name !== "websocket") return;
    transport.writable = false;
    if (held.push({ socket, transport }) === 1) process.nextTick(releaseHeld);
  });
}
