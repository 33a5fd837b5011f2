import { randomUUID } from "node:crypto";
import type { Socket } from "socket.io-client";
import { heapAfter, heapLeftBy, moveLeaving, moverOf } from "../game";
import type { Contender, Listener } from "./contender";

export const relay: Contender = {
  name: "relay",
  command: () => ["bench/dist/relay.js"],

  async openTable(clients, listeners) {
    const id = randomUUID().slice(-12);

    async function enter(listener: Listener): Promise<Socket> {
      const socket = await clients.connect();
      socket.on("moved", ({ move }: { move: string }) => listener(heapLeftBy(move)));
      await socket.emitWithAck("join", id);
      return socket;
    }

    const seats = [await enter(listeners[0]), await enter(listeners[1])] as const;
    return {
      async move(ply) {
        const request = { id, version: ply, move: moveLeaving(heapAfter(ply)) };
        const ack: { ok: boolean } = await seats[moverOf(ply)].emitWithAck("move", request);
        if (!ack.ok) throw new Error("The relay refused a move.");
      },
      async addSpectator(listener) {
        await enter(listener);
      },
    };
  },
};
