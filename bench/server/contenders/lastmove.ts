import { heapAfter, heapLeftBy, moveLeaving, moverOf, SETUP } from "../game";
import type { Clients } from "../process/clients";
import type { Contender, Listener, Table } from "./contender";
import { Visitor } from "./visitor";

const SERVE = "apps/server/dist/lastmove.js serve --no-pages --port 0 --data".split(" ");

function listening(visitor: Visitor, listener: Listener): Visitor {
  visitor.onMove(({ move }) => listener(heapLeftBy(move)));
  return visitor;
}

/** Each seat may be on a node of its own. Spectators join the first. */
export async function openLastmoveTable(
  nodes: readonly [Clients, Clients],
  listeners: readonly [Listener, Listener],
): Promise<Table> {
  const seats = [
    listening(await Visitor.guest(nodes[0]), listeners[0]),
    listening(await Visitor.guest(nodes[1]), listeners[1]),
  ] as const;
  const request = { setup: SETUP, opponent: "friend", first: "me" } as const;
  const { id } = (await seats[0].send("match:create", request)).match;
  let { version } = (await seats[1].send("match:join", { id })).match;
  return {
    async move(ply) {
      const move = moveLeaving(heapAfter(ply));
      ({ version } = await seats[moverOf(ply)].send("match:move", { id, version, move }));
    },
    async addSpectator(listener) {
      await listening(await Visitor.connect(nodes[0]), listener).send("match:watch", { id });
    },
  };
}

export const lastmove: Contender = {
  name: "lastmove",
  command: (dataFolder) => [...SERVE, dataFolder],
  openTable: (clients, listeners) => openLastmoveTable([clients, clients], listeners),
};
