/**
 * Searches whole positions for what the mover can force: the points that they will gain, or a win, which is
 * worth infinitely many. It leaves a position at its first win, and tries the moves to small positions first.
 */
import type { Budget } from "../base/budget";
import type { Goal, Pieces, Turn } from "./clause";
import { type Graph, GraphSearch } from "./graph-search";
import { MOST_STEPS, Receiver } from "./moves";
import { negated, plus, type Whole } from "./numbers";
import type { Program } from "./program";
import { byPart, type Part, Row, writeBriefly } from "./row";
import { valuesOf, withinSteps } from "./values";

export const WON = Number.POSITIVE_INFINITY;
export const LOST = Number.NEGATIVE_INFINITY;
/** No part holds a fraction, so a row that begins with this cannot be taken for a lone part. */
const WHOLE_POSITION = 0.5;
const NO_PARTS: Pieces = [];
/** Two rows of one length are ranked by so many of their entries. */
const ENTRIES_RANKED = 8;

export interface Node {
  /** Smallest first, and with no plain 0. */
  readonly parts: Pieces;
  readonly turn: Turn;
  /** The mover's lead. It is 0 unless the rule both scores and draws: only then can it change the best move. */
  readonly lead: Whole;
  readonly key: Part;
  /** What the move to here gained its player. */
  readonly gain: Whole;
  /** Its worth to the player to move, if a goal has ended the game or it was known when the move was listed. */
  settled: Whole | undefined;
}

/** What a move is worth to its player, given what the position after it is worth to the other. */
function worthToMover({ gain }: Node, reply: Whole): Whole {
  return reply === WON || reply === LOST ? -reply : plus(gain, negated(reply));
}

function bulkOf(part: Part): number {
  if (typeof part !== "object") return Number(part);
  let bulk = 0;
  for (let at = Math.min(part.length, ENTRIES_RANKED) - 1; at >= 0; at--) {
    const entry = part.at(at);
    bulk += typeof entry === "object" ? entry.size : Number(entry);
  }
  return bulk;
}

function smallestFirst(one: readonly Node[], other: readonly Node[]): number {
  const a = one[0]?.parts.at(-1) ?? 0;
  const b = other[0]?.parts.at(-1) ?? 0;
  return (
    (typeof a === "object" && typeof b === "object" && a.length - b.length) ||
    bulkOf(a) - bulkOf(b) ||
    0
  );
}

class Minimax {
  readonly #program: Program;
  readonly #graph: Graph<Node, Whole>;
  readonly #search: GraphSearch<Node, Whole>;

  constructor(program: Program, misere: boolean) {
    this.#program = program;
    const withNoMove = program.scores ? 0 : misere ? WON : LOST;
    const values = program.hasValues && !misere ? valuesOf(program) : undefined;
    this.#graph = {
      keyOf: ({ key }) => key,
      write: ({ parts }) => parts.map(writeBriefly).join(" "),
      movesOf: (node, budget) => this.#movesOf(node, budget, false),
      known({ settled, key }) {
        if (settled !== undefined) return settled;
        const value = typeof key === "number" ? values?.tabulated(key) : undefined;
        return value === undefined ? undefined : value === 0 ? LOST : WON;
      },
      conclude(moves, factOf) {
        let best: Whole = moves.length === 0 ? withNoMove : LOST;
        for (const move of moves) {
          const next = move[0];
          const worth = next === undefined ? LOST : worthToMover(next, factOf(next));
          if (worth > best) best = worth;
        }
        return best;
      },
    };
    this.#search = new GraphSearch({
      ...this.#graph,
      movesOf: (node, budget) => this.#movesOf(node, budget, true),
      isDecisive: (worth) => worth === LOST,
    });
  }

  nodeOf(all: Pieces, turn: Turn, lead: Whole, gain: Whole = 0): Node {
    const { scores, draws } = this.#program;
    const parts =
      all.length === 1 && all[0] !== 0 ? all : all.filter((part) => part !== 0).sort(byPart);
    const kept = scores && draws ? lead : 0;
    const isLone = parts.length <= 1 && turn === 0 && kept === 0;
    const key = isLone ? (parts[0] ?? 0) : new Row([WHOLE_POSITION, turn, kept, ...parts]);
    return { parts, turn, lead: kept, key, gain, settled: undefined };
  }

  /** The position after a move in one part. `others` are the rest. */
  after({ turn, lead }: Node, others: Pieces, into: Pieces | Goal, score: Whole): Node {
    if (typeof into === "string") {
      // A draw is level whatever the scores were, so it gains what the mover was behind.
      return {
        parts: [],
        turn,
        lead,
        key: 0,
        gain: negated(lead),
        settled: into === "win" ? LOST : 0,
      };
    }
    const next = this.#program.readsTurn && turn === 0 ? 1 : 0;
    return this.nodeOf(
      others.length === 0 ? into : [...others, ...into],
      next,
      negated(plus(lead, score)),
      score,
    );
  }

  worthOf(node: Node, budget: Budget): Whole {
    return this.#search.factOf(node, budget);
  }

  /** What the move that leads to `next` is worth to its player. Without a budget, only if that is known. */
  worthOfMove(next: Node, budget?: Budget): Whole | undefined {
    const reply = budget ? this.#search.factOf(next, budget) : this.#search.known(next);
    return reply === undefined ? undefined : worthToMover(next, reply);
  }

  /** Visits every position that can follow. If that is in reach, so is any later search of a match. */
  exploreAll(node: Node, budget: Budget): void {
    new GraphSearch(this.#graph).factOf(node, budget);
  }

  /** When searching, a move that is known to win is the only one given, and those that need a search are sorted. */
  #movesOf(node: Node, budget: Budget, isSearching: boolean): Node[][] {
    const { parts, turn } = node;
    const [known, unknown]: [Node[][], Node[][]] = [[], []];
    let winning: Node | undefined;
    budget.spend(4);
    for (let at = 0; at < parts.length && winning === undefined; at++) {
      const part = parts[at] ?? 0;
      if (at > 0 && byPart(part, parts[at - 1] ?? 0) === 0) continue;
      const others = parts.length === 1 ? NO_PARTS : parts.toSpliced(at, 1);
      const collector = new Receiver((into, score) => {
        budget.spend(parts.length);
        const next = this.after(node, others, into, score);
        if (isSearching) next.settled = this.#search.known(next);
        if (isSearching && next.settled === LOST) {
          winning = next;
          this.#program.isDone = true;
        }
        (next.settled === undefined ? unknown : known).push([next]);
      });
      withinSteps(() =>
        this.#program.run(part, collector, { limit: MOST_STEPS, turn, charge: budget.charge }),
      );
    }
    return winning
      ? [[winning]]
      : known.concat(isSearching ? unknown.sort(smallestFirst) : unknown);
  }
}

const searches = [new WeakMap<Program, Minimax>(), new WeakMap<Program, Minimax>()] as const;

export function minimaxOf(program: Program, misere: boolean): Minimax {
  const byProgram = searches[misere ? 1 : 0];
  const search = byProgram.get(program) ?? new Minimax(program, misere);
  byProgram.set(program, search);
  return search;
}
