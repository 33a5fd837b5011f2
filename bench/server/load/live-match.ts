import type { Contender, Listener, Table } from "../contenders/contender";
import { heapAfter, moverOf } from "../game";
import type { Clients } from "../process/clients";
import { inLanes, inTime } from "../waiting";

/** Few enough that no listening socket's backlog overflows. */
const ARRIVALS_AT_ONCE = 32;

export interface Playable {
  /** Makes one move, and gives the moment at which the news that is being timed arrived. */
  play(): Promise<number>;
}

/** A match on any contender. A move is done once it is accepted and everyone present has it. */
export class LiveMatch implements Playable {
  readonly #table: Promise<Table>;
  #ply = 0;
  #present = 2;
  #yetToHear = 0;
  #opponentHeardAt = 0;
  #allHeard: () => void = () => {};

  private constructor(contender: Contender, clients: Clients) {
    this.#table = contender.openTable(clients, [this.#listener(0), this.#listener(1)]);
  }

  static async open(contender: Contender, clients: Clients): Promise<LiveMatch> {
    const match = new LiveMatch(contender, clients);
    await inTime("a match to open", match.#table);
    return match;
  }

  static openMany(contender: Contender, clients: Clients, count: number): Promise<LiveMatch[]> {
    return inLanes(count, ARRIVALS_AT_ONCE, () => LiveMatch.open(contender, clients));
  }

  async addSpectators(count: number): Promise<void> {
    const table = await this.#table;
    await inLanes(count, ARRIVALS_AT_ONCE, () =>
      inTime("a spectator's place", table.addSpectator(this.#listener())),
    );
    this.#present += count;
  }

  async play(): Promise<number> {
    const table = await this.#table;
    this.#yetToHear = this.#present;
    const heard = new Promise<void>((resolve) => {
      this.#allHeard = resolve;
    });
    await inTime(
      "a move to be accepted and to reach everyone",
      Promise.all([table.move(this.#ply), heard]),
    );
    this.#ply++;
    return this.#opponentHeardAt;
  }

  /** Each connection must hear every move once, and in order. */
  #listener(seat?: 0 | 1): Listener {
    let due = this.#ply;
    return (heap) => {
      if (heap !== heapAfter(due))
        throw new Error(`A move left ${heap} where ${heapAfter(due)} was due.`);
      if (seat === moverOf(due + 1)) this.#opponentHeardAt = performance.now();
      due++;
      if (--this.#yetToHear === 0) this.#allHeard();
    };
  }
}
