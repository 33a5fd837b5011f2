import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Socket } from "socket.io-client";
import { moverOf } from "../game";
import { fromRoot } from "../paths";
import type { Contender, Listener } from "./contender";

interface Seat {
  readonly playerID: string;
  readonly credentials: string;
}

export const boardgame: Contender = {
  name: "boardgame.io",
  command: () => ["bench/dist/boardgame.js"],

  prepare() {
    const lockfile = readFileSync(fromRoot("bench/peers/package-lock.json"), "utf8");
    const stamp = fromRoot("bench/peers/node_modules/.installed-lockfile");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
    console.error("Installing boardgame.io in bench/peers.");
    execSync("npm ci --ignore-scripts --no-audit", {
      cwd: fromRoot("bench/peers"),
      stdio: ["ignore", process.stderr, process.stderr],
    });
    writeFileSync(stamp, lockfile);
  },

  async openTable(clients, listeners) {
    const post = <Reply>(path: string, body: object): Promise<Reply> =>
      clients.request(`/games/subtraction/${path}`, { method: "POST", body });
    const { matchID } = await post<{ matchID: string }>("create", { numPlayers: 2 });

    async function enter(listener: Listener, seat?: Seat): Promise<Socket> {
      const socket = await clients.connect("/subtraction");
      socket.on("update", (_: string, { G }: { G: { heap: number } }) => listener(G.heap));
      socket.emit("sync", matchID, seat?.playerID, seat?.credentials, 2);
      await new Promise((resolve) => socket.once("sync", resolve));
      return socket;
    }

    async function sit(playerID: string, listener: Listener): Promise<Seat & { socket: Socket }> {
      const joined = await post<{ playerCredentials: string }>(`${matchID}/join`, {
        playerID,
        playerName: `Player ${playerID}`,
      });
      const seat = { playerID, credentials: joined.playerCredentials };
      return { ...seat, socket: await enter(listener, seat) };
    }

    const seats = [await sit("0", listeners[0]), await sit("1", listeners[1])] as const;
    return {
      move(ply) {
        const { socket, playerID, credentials } = seats[moverOf(ply)];
        const payload = { type: "take", args: [1], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, ply, matchID, playerID);
        // It has no acknowledgement: the mover's own copy of the new state serves as one.
        return new Promise((resolve) => socket.once("update", () => resolve()));
      },
      async addSpectator(listener) {
        await enter(listener);
      },
    };
  },
};
