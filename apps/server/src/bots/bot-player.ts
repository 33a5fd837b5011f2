import type { Match, Seat } from "@lastmove/protocol";
import type { Locks } from "../cluster/locks";
import { move } from "../matches/decisions/moving";
import type { MatchLists } from "../matches/lists";
import type { Matches } from "../matches/matches";
import { botToMove } from "../matches/record";
import type { Bots } from "./pool";

interface Parts {
  readonly matches: Matches;
  readonly lists: MatchLists;
  readonly bots: Bots;
  readonly locks: Locks;
  /** Stopping cuts thoughts short; the next start, or another node, finds them again. */
  inBackground(work: Promise<unknown>): void;
}

/**
 * Makes the bots' moves, by the same way as a person's. An owed move is also found again from the
 * database, so neither a dead node nor a failed write can lose it.
 */
export class BotPlayer {
  readonly #parts: Parts;
  /** Each match and version that a bot is thinking about. */
  readonly #thinking = new Set<string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async findOwedMoves(): Promise<void> {
    const { matches, lists } = this.#parts;
    for (const { match } of await matches.readAll(await lists.owedByBots())) this.answer(match);
  }

  /** Sets the bot thinking, if it is its turn and no node has done so. */
  answer(match: Match): void {
    const { locks, inBackground } = this.#parts;
    const [level, seat] = [botToMove(match), match.turn];
    if (level === undefined || seat === null) return;
    const thought = `bot ${match.id} ${match.version}`;
    if (this.#thinking.has(thought)) return;
    this.#thinking.add(thought);
    inBackground(
      locks
        .attempt(thought, () => this.#play(match, seat, level))
        .finally(() => this.#thinking.delete(thought)),
    );
  }

  async #play({ id, version, position }: Match, seat: Seat, level: string): Promise<void> {
    const { bots, matches } = this.#parts;
    const text = await bots.move({ setup: position, level });
    // A refusal is in order if the match has ended meanwhile, but an illegal move is a bug.
    const acted = await matches.act(id, (record, moment) =>
      move(record, moment, seat, { version, move: text }),
    );
    if (!acted.ok && acted.error.code === "illegal-move")
      throw new Error(`The bot tried ${text} in ${position}.`);
  }
}
