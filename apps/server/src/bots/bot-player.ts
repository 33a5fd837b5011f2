import type { Match } from "@lastmove/protocol";
import type { Logger } from "pino";
import { move } from "../matches/decisions";
import type { MatchLists } from "../matches/lists";
import type { Matches } from "../matches/matches";
import { botToMove } from "../matches/record";
import type { BotPool } from "./pool";

const SWEEP_MS = 3_000;

/**
 * Makes the bots' moves, by the same way as a person's. An owed move is also found again from the
 * database, so neither a restart nor a failed write can lose it.
 */
export class BotPlayer {
  readonly #matches: Matches;
  readonly #lists: MatchLists;
  readonly #pool: BotPool;
  readonly #logger: Logger;
  /** Each match and version that a bot is thinking about. */
  readonly #thinking = new Set<string>();
  #sweeps: NodeJS.Timeout | undefined;

  constructor(matches: Matches, lists: MatchLists, pool: BotPool, logger: Logger) {
    this.#matches = matches;
    this.#lists = lists;
    this.#pool = pool;
    this.#logger = logger;
    matches.on("event", (_, match) => this.#inBackground(this.#answer(match)));
  }

  start(): void {
    this.#sweeps = setInterval(() => this.#inBackground(this.#sweep()), SWEEP_MS);
    this.#inBackground(this.#sweep());
  }

  stop(): void {
    clearInterval(this.#sweeps);
    this.#sweeps = undefined;
  }

  async #sweep(): Promise<void> {
    for (const id of await this.#lists.owedByBots()) {
      const record = await this.#matches.read(id);
      if (record.ok) this.#inBackground(this.#answer(record.value.match));
    }
  }

  async #answer(match: Match): Promise<void> {
    const { id, version, turn, position } = match;
    const level = botToMove(match);
    const thought = `${id} ${version}`;
    if (level === undefined || turn === null || this.#thinking.has(thought)) return;
    this.#thinking.add(thought);
    try {
      const text = await this.#pool.move({ setup: position, level });
      // A refusal is in order if the match has ended meanwhile, but an illegal move is a bug.
      const acted = await this.#matches.act(id, (record) =>
        move(record, turn, { version, move: text }),
      );
      if (!acted.ok && acted.error.code === "illegal-move")
        throw new Error(`The bot tried ${text} in ${position}.`);
    } finally {
      this.#thinking.delete(thought);
    }
  }

  #inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => {
      // Stopping cuts thoughts short; the next start finds them again.
      if (this.#sweeps !== undefined) this.#logger.error(error);
    });
  }
}
