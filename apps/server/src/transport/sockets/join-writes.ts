import type { Socket } from "socket.io";

/**
 * A command's event and its acknowledgement follow each other within a tick, and Engine.IO would give each a
 * system call. So while `isAnswering`, a tick's packets wait for its end, and go out in one.
 */
export function joinWrites({ conn, request }: Socket, isAnswering: () => boolean): void {
  function release(transport: typeof conn.transport): void {
    // After an upgrade from polling this is not the WebSocket's own stream, and the writes stay apart.
    request.socket.cork();
    transport.writable = true;
    transport.emit("ready");
    request.socket.uncork();
  }
  conn.on("packetCreate", () => {
    const { transport } = conn;
    if (!isAnswering() || !transport.writable || transport.name !== "websocket") return;
    transport.writable = false;
    process.nextTick(release, transport);
  });
}
