import type { Match } from "@lastmove/protocol";
import type { Logger } from "pino";
import { move } from "../matches/decisions/moving";
import type { MatchLists } from "../matches/lists";
import type { Matches } from "../matches/matches";
import { botToMove } from "../matches/record";
import type { Bots } from "./pool";

/**
 * Makes the bots' moves, by the same way as a person's. An owed move is also found again from the
 * database, so neither a restart nor a failed write can lose it.
 */
export class BotPlayer {
  readonly #matches: Matches;
  readonly #lists: MatchLists;
  readonly #bots: Bots;
  readonly #logger: Logger;
  /** Each match and version that a bot is thinking about. */
  readonly #thinking = new Set<string>();
  #isStopped = false;

  constructor(matches: Matches, lists: MatchLists, bots: Bots, logger: Logger) {
    this.#matches = matches;
    this.#lists = lists;
    this.#bots = bots;
    this.#logger = logger;
    matches.on("event", (_, { match }) => this.#inBackground(this.#answer(match)));
  }

  stop(): void {
    this.#isStopped = true;
  }

  async findOwedMoves(): Promise<void> {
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
      const text = await this.#bots.move({ setup: position, level });
      // A refusal is in order if the match has ended meanwhile, but an illegal move is a bug.
      const acted = await this.#matches.act(id, (record, moment) =>
        move(record, moment, turn, { version, move: text }),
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
      if (!this.#isStopped) this.#logger.error(error);
    });
  }
}
