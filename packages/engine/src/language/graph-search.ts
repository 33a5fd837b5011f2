import { type Budget, OutOfReach } from "../base/budget";
import { figure } from "../base/words";
import { RuleFault } from "./fault";
import { type Key, PartMap, weightOf } from "./part-map";

export const MOST_POSITIONS = 2_000_000;
const LONGEST_CHAIN = 1_000_000;
/** The moves of all the positions on the way down are held at once. */
const MOST_MOVES_HELD = 4_000_000;
const LONGEST_LOOP_SHOWN = 8;

/** Positions, each of whose moves leads to one or more others. */
export interface Graph<Node, Fact> {
  keyOf(node: Node): Key;
  write(node: Node): string;
  movesOf(node: Node, budget: Budget): readonly (readonly Node[])[];
  /** What holds of a position, given what holds of everything that its moves lead to. */
  conclude(moves: readonly (readonly Node[])[], factOf: (node: Node) => Fact): Fact;
  /** A fact that is known some other way. */
  known?(node: Node): Fact | undefined;
  /** Whether one move to a position with this fact settles the question, so that no other is searched. */
  isDecisive?(fact: Fact): boolean;
}

interface Frame<Node> {
  readonly node: Node;
  /** The memory that its moves take. */
  readonly weight: number;
  moves: readonly (readonly Node[])[];
  next: number;
}

/** Marks a position on the way down. To meet it again is to have found a loop. */
const OPEN = Symbol("open");

/** Memoised depth-first search on a stack of its own, so that a long chain cannot overflow the real one. */
export class GraphSearch<Node, Fact> {
  readonly #graph: Graph<Node, Fact>;
  #facts = new PartMap<Fact | typeof OPEN | undefined>();
  /** The positions met, where a large one counts as several. */
  #weight = 0;

  constructor(graph: Graph<Node, Fact>) {
    this.#graph = graph;
  }

  factOf(start: Node, budget: Budget): Fact {
    const known = this.known(start);
    if (known !== undefined) return known;
    // What earlier questions left behind must not crowd out this one.
    if (this.#weight > MOST_POSITIONS / 2) {
      this.#facts = new PartMap();
      this.#weight = 0;
    }
    const stack: Frame<Node>[] = [];
    try {
      this.#search(start, stack, budget);
    } finally {
      for (const { node } of stack) this.#facts.set(this.#graph.keyOf(node), undefined);
    }
    return this.factOf(start, budget);
  }

  /** The fact, if it takes no search. */
  known(node: Node): Fact | undefined {
    const fact = this.#recall(node);
    return fact === OPEN ? undefined : fact;
  }

  #recall(node: Node): Fact | typeof OPEN | undefined {
    return this.#graph.known?.(node) ?? this.#facts.get(this.#graph.keyOf(node));
  }

  #search(start: Node, stack: Frame<Node>[], budget: Budget): void {
    const graph = this.#graph;
    const factOf = (node: Node): Fact => this.factOf(node, budget);
    let held = 0;
    const descend = (node: Node): void => {
      if (this.#weight > MOST_POSITIONS)
        throw new OutOfReach(
          `The search holds at most ${figure(MOST_POSITIONS)} positions, and fewer if they are long.`,
        );
      if (stack.length > LONGEST_CHAIN || held > MOST_MOVES_HELD)
        throw new OutOfReach(
          "Play from here goes on for longer than the search can follow. It may never end.",
        );
      const frame = this.#open(node, budget);
      held += frame.weight;
      stack.push(frame);
    };

    descend(start);
    for (let frame = stack.at(-1); frame !== undefined; frame = stack.at(-1)) {
      const move = frame.moves[frame.next];
      if (move === undefined) {
        this.#facts.set(graph.keyOf(frame.node), graph.conclude(frame.moves, factOf));
        held -= frame.weight;
        stack.pop();
        continue;
      }
      let unknown: Node | undefined;
      for (const node of move) {
        const fact = this.#recall(node);
        if (fact === OPEN) throw this.#loop(stack, node);
        if (fact === undefined) unknown ??= node;
        else if (graph.isDecisive?.(fact)) [frame.moves, frame.next] = [[move], 0];
      }
      if (unknown === undefined) frame.next++;
      else descend(unknown);
    }
  }

  #open(node: Node, budget: Budget): Frame<Node> {
    const graph = this.#graph;
    const key = graph.keyOf(node);
    const moves = graph.movesOf(node, budget);
    let weight = moves.length;
    for (const move of moves) {
      for (const next of move) {
        const nextKey = graph.keyOf(next);
        if (typeof nextKey === "object") weight += weightOf(nextKey) - 1;
      }
    }
    this.#weight += weightOf(key);
    this.#facts.set(key, OPEN);
    return { node, weight, moves, next: 0 };
  }

  #loop(stack: readonly Frame<Node>[], again: Node): RuleFault {
    const { keyOf, write } = this.#graph;
    const sought = new PartMap<true>();
    sought.set(keyOf(again), true);
    const round = stack.slice(stack.findLastIndex(({ node }) => sought.get(keyOf(node))));
    const names = round.slice(0, LONGEST_LOOP_SHOWN).map(({ node }) => write(node));
    const shown = [...names, ...(round.length > names.length ? ["…"] : []), write(again)];
    return new RuleFault(`The rule loops, so play need never end: ${shown.join(" -> ")}.`);
  }
}
