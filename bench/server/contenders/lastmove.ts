import { heapAfter, heapLeftBy, moveLeaving, moverOf, SETUP } from "../game";
import type { Contender, Listener } from "./contender";
import { Visitor } from "./visitor";

const SERVE = "apps/server/dist/lastmove.js serve --no-pages --port 0 --data".split(" ");

function listening(visitor: Visitor, listener: Listener): Visitor {
  visitor.onMove(({ move }) => listener(heapLeftBy(move)));
  return visitor;
}

export const lastmove: Contender = {
  name: "lastmove",
  command: (dataFolder) => [...SERVE, dataFolder],

  async openTable(clients, listeners) {
    const seats = [
      listening(await Visitor.guest(clients), listeners[0]),
      listening(await Visitor.guest(clients), listeners[1]),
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
        await listening(await Visitor.connect(clients), listener).send("match:watch", { id });
      },
    };
  },
};
