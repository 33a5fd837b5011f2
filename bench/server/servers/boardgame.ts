/** The subtraction game on boardgame.io, with its default store, which is in memory. */
import type { Server as HttpServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo, ListenOptions } from "node:net";
import { HEAP, MOST_TAKEN } from "../game";
import { fromRoot } from "../paths";

/** Written out here, so that the types check without boardgame.io installed. */
interface Library {
  Server(options: { games: object[]; origins: false }): {
    run(config: { port: ListenOptions }): Promise<{ appServer: HttpServer }>;
  };
}

interface Turn {
  readonly G: { heap: number };
  readonly ctx: { readonly currentPlayer: string };
}

const requirePeer = createRequire(fromRoot("bench/peers/package.json"));
const { Server }: Library = requirePeer("boardgame.io/server");
const { INVALID_MOVE }: { INVALID_MOVE: string } = requirePeer("boardgame.io/core");

function take({ G }: Turn, amount: number): string | undefined {
  const most = Math.min(MOST_TAKEN, G.heap);
  if (!Number.isInteger(amount) || amount < 1 || amount > most) return INVALID_MOVE;
  G.heap -= amount;
  return undefined;
}

const subtraction = {
  name: "subtraction",
  setup: (): Turn["G"] => ({ heap: HEAP }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { take },
  endIf: ({ G, ctx }: Turn): object | undefined =>
    G.heap === 0 ? { winner: ctx.currentPlayer } : undefined,
};

// It has no setting for the host, but hands `port` to `listen` as it is.
const { appServer } = await Server({ games: [subtraction], origins: false }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
