/** The floor: Socket.IO acknowledging and broadcasting, and nothing else. */
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, { serveClient: false });

io.on("connection", (socket) => {
  socket.on("join", (id: string, acknowledge: () => void) => {
    void socket.join(id);
    acknowledge();
  });
  socket.on("move", (move: { id: string }, acknowledge: (ack: { ok: true }) => void) => {
    io.to(move.id).emit("moved", move);
    acknowledge({ ok: true });
  });
});

http.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`),
);
