/**
 * Under misère, Grundy values do not add, so whole positions are searched. A position is a multiset of
 * components, in no order. Two components that each last exactly one move cancel, under misère too:
 * whoever wins without them answers one with the other, or plays one when nothing else is left.
 */

import { type Budget, OutOfReach } from "../base/budget";
import { figure } from "../base/words";
import { type Graph, GraphSearch, MOST_POSITIONS } from "../language/graph-search";
import type { Analysis } from "./analysis";
import type { Component } from "./components";

const MOST_COMPONENTS = 500;
/** A component and its options take far more memory than a position's outcome. */
const MOST_HELD = 4 * MOST_POSITIONS;
const HELD_PER_COMPONENT = 4;
const KEY_CHARACTERS_PER_HELD = 32;

interface KnownComponent {
  readonly id: number;
  readonly component: Component;
  /** The position that it is by itself. Most options are one component, and share this. */
  alone?: Node;
  options?: readonly Node[];
  /** Set once its options show that it lasts exactly so many moves. */
  length?: 0 | 1;
}

interface Node {
  /** In the order of their ids. */
  readonly components: readonly KnownComponent[];
  readonly key: number | string;
}

export class MisereSearch {
  readonly #byRuleset = new Map<string, Map<string, KnownComponent>>();
  #count = 0;
  #held = 0;
  readonly #graph: Graph<Node, boolean> = {
    keyOf: ({ key }) => key,
    write: ({ components }) => components.map(({ component }) => component.key).join(" "),
    movesOf: (node, budget) => this.#movesOf(node, budget),
    conclude: (moves, isLost) => moves.length > 0 && !moves.some((move) => move.some(isLost)),
  };
  readonly #outcomes: GraphSearch<Node, boolean> = new GraphSearch({
    ...this.#graph,
    movesOf: (node, budget) => {
      const moves = this.#movesOf(node, budget);
      const winning = moves.find(([next]) => next && this.#outcomes.known(next));
      return winning ? [winning] : moves;
    },
    isDecisive: (isLost) => isLost,
  });

  isLost(components: readonly Component[], budget: Budget): boolean {
    return this.#outcomes.factOf(nodeOf(this.#identify(components, budget)), budget);
  }

  /** Visits every position that can follow. If that is in reach, so is any later search of a match. */
  exploreAll(components: readonly Component[], budget: Budget): void {
    new GraphSearch(this.#graph).factOf(nodeOf(this.#identify(components, budget)), budget);
  }

  /** `options` gives each move with the components of the whole position after it. */
  analyse<Move>(
    components: readonly Component[],
    options: (budget: Budget) => Iterable<[Move, readonly Component[]]>,
    budget: Budget,
  ): Analysis<Move> {
    const isLost = this.isLost.bind(this);
    const knownToBeLost = (next: readonly Component[], share: Budget): boolean | undefined =>
      this.#outcomes.known(nodeOf(this.#identify(next, share)));
    const outcome = isLost(components, budget) ? "loss" : "win";
    return {
      outcome,
      *winningMoves(share) {
        if (outcome === "loss") return;
        const unsettled: [Move, readonly Component[]][] = [];
        // The move that the search has already found comes first, since others may be out of reach.
        for (const [move, next] of options(share)) {
          const known = knownToBeLost(next, share);
          if (known) yield move;
          else if (known === undefined) unsettled.push([move, next]);
        }
        for (const [move, next] of unsettled) if (isLost(next, share)) yield move;
      },
      reasons: () => [{ kind: "search", misere: true, parts: [], omitted: 0 }],
    };
  }

  #movesOf(node: Node, budget: Budget): Node[][] {
    const [only] = node.components;
    // A lone component is searched once, so its options need not be kept.
    if (only && node.components.length === 1)
      return (only.options ?? this.#findOptions(only, budget)).map((next) => [next]);

    for (const known of node.components) {
      if (known.options !== undefined) continue;
      known.options = this.#findOptions(known, budget);
      this.#hold(known.options.length);
    }
    // Their options may just have shown that some of them cancel.
    const { components } = nodeOf(node.components);
    if (components.length > MOST_COMPONENTS)
      throw new OutOfReach(`A misère search takes at most ${MOST_COMPONENTS} heaps or regions.`);
    return components.flatMap((known, at) => {
      const options = known === components[at - 1] ? [] : (known.options ?? []);
      budget.spend(options.length * (2 + components.length));
      return options.map((left) => [nodeOf(components.toSpliced(at, 1, ...left.components))]);
    });
  }

  #findOptions(known: KnownComponent, budget: Budget): Node[] {
    const distinct = new Map<number | string, Node>();
    for (const left of known.component.options(budget)) {
      const node = nodeOf(this.#identify(left, budget));
      distinct.set(node.key, node);
    }
    const options = [...distinct.values()];
    if (options.every(({ components }) => components.length === 0))
      known.length = options.length === 0 ? 0 : 1;
    return options;
  }

  #identify(components: readonly Component[], budget: Budget): KnownComponent[] {
    budget.spend(1 + components.length);
    return components.map((component) => {
      const byKey = this.#byRuleset.get(component.ruleset) ?? new Map<string, KnownComponent>();
      const found = byKey.get(component.key);
      if (found !== undefined) return found;
      this.#hold(HELD_PER_COMPONENT + component.key.length / KEY_CHARACTERS_PER_HELD);
      const known = { id: this.#count++, component };
      this.#byRuleset.set(component.ruleset, byKey.set(component.key, known));
      return known;
    });
  }

  #hold(more: number): void {
    this.#held += more;
    if (this.#held > MOST_HELD)
      throw new OutOfReach(`The search holds at most ${figure(MOST_HELD)} moves.`);
  }
}

function nodeOf(all: readonly KnownComponent[]): Node {
  const [first] = all;
  if (first && all.length === 1 && first.length !== 0) return alone(first);
  const components = all.filter(({ length }) => length === undefined);
  const oneMove = all.filter(({ length }) => length === 1);
  const [odd] = oneMove.length % 2 === 1 ? oneMove : [];
  if (odd !== undefined) components.push(odd);
  const [only] = components.sort((a, b) => a.id - b.id);
  return only && components.length === 1
    ? alone(only)
    : { components, key: components.map(({ id }) => id).join() };
}

function alone(known: KnownComponent): Node {
  known.alone ??= { components: [known], key: known.id };
  return known.alone;
}
