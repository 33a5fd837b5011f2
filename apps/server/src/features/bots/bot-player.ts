import type { Match, Seat } from "@lastmove/protocol";
import {
  botToMove,
  decideMove,
  type Matches,
  type MatchRecord,
  type Requester,
  type UnfinishedMatches,
} from "../../kernel";
import { Totals } from "../../platform/limits/totals";
import type { Locks } from "../../platform/locks/locks";
import { ABANDONED, type InBackground } from "../../platform/time/jobs";
import type { Solver } from "./pool";
import { readyAt } from "./thinking";

/** Any more of one share's owed moves stay in the database until there is room. */
const MOST_SEARCHES_EACH = 300;

export interface BotPlayerDeps {
  readonly matches: Matches;
  readonly unfinished: UnfinishedMatches;
  readonly solver: Pick<Solver, "move">;
  readonly locks: Locks;
  /** A search still running at shutdown is abandoned. The next start, or another node, begins it again. */
  readonly inBackground: InBackground;
  now(): number;
  looksAfter(id: string): boolean;
}

interface Search {
  readonly version: number;
  readonly controller: AbortController;
}

/**
 * Makes the bots' moves, by the same way as a person's. An owed move is also found again from the
 * database, so neither a dead node nor a failed write can lose it.
 */
export class BotPlayer {
  readonly #deps: BotPlayerDeps;
  readonly #searchByMatch = new Map<string, Search>();
  readonly #searchesByShare = new Totals();
  /** The matches whose bots are not ready to move yet. */
  readonly #thinking = new Map<string, MatchRecord>();

  constructor(deps: BotPlayerDeps) {
    this.#deps = deps;
  }

  /** Also abandons the searches whose matches have moved on without this node hearing of it. */
  async findOwedMoves(): Promise<void> {
    const { matches, unfinished, looksAfter } = this.#deps;
    const begunBefore = [...this.#searchByMatch];
    const owed = await unfinished.owedByBots();
    const versions = new Map(owed.map(({ id, version }) => [id, version]));
    for (const [id, { version, controller }] of begunBefore)
      if (versions.get(id) !== version) controller.abort(ABANDONED);

    const planned = new Totals();
    const wanted = owed.filter(({ id, version, share }) => {
      if (this.#searchByMatch.get(id)?.version === version || !looksAfter(id)) return false;
      planned.add(share, 1);
      return this.#searchesByShare.of(share) + planned.of(share) <= MOST_SEARCHES_EACH;
    });
    for (const record of await matches.readAll(wanted.map(({ id }) => id))) this.answer(record);
  }

  /** Abandons any search for an earlier version, and begins one if the bot has the turn and no node is at it. */
  answer(record: MatchRecord): void {
    const {
      match,
      playerIds: [creatorId = ""],
    } = record;
    const { id, version, turn } = match;
    this.#thinking.delete(id);
    const earlier = this.#searchByMatch.get(id);
    if (earlier !== undefined && earlier.version >= version) return;
    earlier?.controller.abort(ABANDONED);
    const [level, share] = [botToMove(match), record.owner?.id ?? creatorId];
    if (level === undefined || turn === null) return;
    if (this.#deps.now() < readyAt(record)) return void this.#thinking.set(id, record);
    if (this.#searchesByShare.of(share) >= MOST_SEARCHES_EACH) return;

    const search = { version, controller: new AbortController() };
    const { signal } = search.controller;
    this.#searchByMatch.set(id, search);
    this.#searchesByShare.add(share, 1);
    this.#deps.inBackground(
      this.#deps.locks
        .attempt(`bot ${id} ${version}`, () => this.#play(match, turn, level, { share, signal }))
        .finally(() => {
          if (this.#searchByMatch.get(id) === search) this.#searchByMatch.delete(id);
          this.#searchesByShare.add(share, -1);
        }),
    );
  }

  async answerWhenReady(): Promise<void> {
    for (const record of [...this.#thinking.values()])
      if (this.#deps.now() >= readyAt(record)) this.answer(record);
  }

  async #play(match: Match, seat: Seat, level: string, requester: Requester): Promise<void> {
    const { solver, matches } = this.#deps;
    const { id, version, position } = match;
    const move = await solver.move({ setup: position, level }, requester);
    // A refusal is in order if the match has ended meanwhile, but an illegal move is a bug.
    const acted = await matches.act(id, (record, context) =>
      decideMove(record, context, seat, { version, move }),
    );
    if (!acted.ok && acted.error.code === "illegal-move")
      throw new Error(`The bot tried ${move} in ${position}.`);
  }
}
