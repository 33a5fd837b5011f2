import { type Random, seededRandom } from "@lastmove/engine";
import { type Moved, Visitor } from "../contenders/visitor";
import { HEAP, heapLeftBy, moveLeaving, SETUP } from "../game";
import type { Clients } from "../process/clients";
import { inLanes, inTime } from "../waiting";
import type { Playable } from "./live-match";

const BOT_SEAT = 1;
const CRAM = { rows: 6, columns: 7, holes: 6 };
/** Far more than any trial has time for, if the boards are as hard as they are meant to be. */
const MOST_BOARDS_EACH = 1_000;

/** Gives a way to wait for the bot's next move. */
export function botMoves(visitor: Visitor): () => Promise<Moved> {
  let answered: (event: Moved) => void = () => {};
  visitor.onMove((event) => {
    if (event.seat === BOT_SEAT) answered(event);
  });
  return () =>
    new Promise((resolve) => {
      answered = resolve;
    });
}

/** A match against a bot that needs only a formula. What is timed is its answer. */
export async function cheapBotMatch(clients: Clients): Promise<Playable> {
  const visitor = await Visitor.guest(clients);
  const nextAnswer = botMoves(visitor);
  const request = { setup: SETUP, opponent: "bot", first: "me" } as const;
  let { id, version } = (await visitor.send("match:create", request)).match;
  let heap = HEAP;
  return {
    async play() {
      const [answer] = await Promise.all([
        inTime("a cheap bot's answer", nextAnswer()),
        visitor.send("match:move", { id, version, move: moveLeaving(heap - 1) }),
      ]);
      version = answer.version;
      heap = heapLeftBy(answer.move);
      return performance.now();
    },
  };
}

/** The largest board that the perfect bot accepts. Its holes vary, to defeat mirrors and caches. */
export function cramBoard(random: Random): string {
  const { rows, columns, holes } = CRAM;
  const cells = Array.from({ length: rows * columns }, () => ".");
  const free = [...cells.keys()];
  for (let hole = 0; hole < holes; hole++) {
    for (const cell of free.splice(Math.floor(random() * free.length), 1)) cells[cell] = "#";
  }
  const rowOf = (row: number): string => cells.slice(row * columns, (row + 1) * columns).join("");
  return `cram ${Array.from({ length: rows }, (_, row) => rowOf(row)).join("/")}`;
}

/** Keeps perfect Cram bots owing a move: each that makes its first is given a new board. */
export class CramBots {
  readonly #random = seededRandom(1);
  readonly #creations = new Set<Promise<unknown>>();
  #isStopped = false;

  async start(clients: Clients, count: number): Promise<void> {
    await inLanes(count, count, async () => {
      const visitor = await Visitor.guest(clients);
      let boards = 1;
      visitor.onMove(() => {
        if (++boards > MOST_BOARDS_EACH) throw new Error("These Cram boards take no thought.");
        if (!this.#isStopped) void this.#challenge(visitor);
      });
      await this.#challenge(visitor);
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#creations);
  }

  #challenge(visitor: Visitor): Promise<unknown> {
    const setup = cramBoard(this.#random);
    const creation = visitor.send("match:create", { setup, opponent: "bot", first: "opponent" });
    this.#creations.add(creation);
    return creation;
  }
}
