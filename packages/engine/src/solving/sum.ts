import { type Budget, ifInReach } from "../base/budget";
import { mapLazily } from "../base/iterables";
import { reasonsForValue } from "../reasons/for-value";
import { NO_MOVE_LEFT, type SumReason, sample } from "../reasons/reasons";
import type { MoveList } from "../rules/moves";
import { partTitle, readSumMove, sumMoves, writeSumMove } from "../rules/sum";
import { SumPosition } from "../rules/sum-position";
import type { Analysis, Guarantee } from "./analysis";
import type { Component } from "./components";
import type { MisereSearch } from "./misere-search";
import { addValues } from "./nim-sum";
import type { Solvable, SolvableGame, Valued } from "./solvable";

/** A sum, by its parts' values. Under misère that needs Ferguson's condition of every part, or else a search. */
export class SolvableSum implements Solvable {
  readonly position: SumPosition;
  readonly tabulate = undefined;
  readonly #parts: readonly SolvableGame[];
  /** Only under misère. */
  readonly #search: MisereSearch | undefined;

  constructor(parts: readonly SolvableGame[], search: MisereSearch | undefined) {
    this.position = new SumPosition(
      parts.map(({ position }) => position),
      search !== undefined,
    );
    this.#parts = parts;
    this.#search = search;
  }

  analyse(budget: Budget): Analysis<string> {
    const search = this.#searchIfNeeded(budget);
    if (search === undefined) return this.#byValues(budget);
    const components = this.#parts.map((part) => part.components(budget));
    return search.analyse(components.flat(), (share) => this.#options(components, share), budget);
  }

  moves(budget: Budget): MoveList<string> {
    return sumMoves(this.#parts.map((part) => part.moves(budget)));
  }

  after(text: string): Solvable {
    const { index, move } = readSumMove(text) ?? { index: -1, move: text };
    const part = this.#parts[index];
    if (part === undefined) throw new RangeError(`${text} is no move of this sum.`);
    return new SolvableSum(this.#parts.with(index, part.after(move)), this.#search);
  }

  guarantee(budget: Budget): Guarantee {
    const search = this.#searchIfNeeded(budget);
    if (search !== undefined) {
      search.exploreAll(
        this.#parts.flatMap((part) => part.components(budget)),
        budget,
      );
      return { seat: "either" };
    }
    for (const part of this.#parts) {
      const because = part.valuesLimit(budget);
      if (because !== undefined) return { seat: "neither", because };
    }
    return { seat: "either" };
  }

  vet(budget: Budget, hasBot: boolean): void {
    for (const part of this.#parts) part.vet(budget, hasBot);
  }

  follow(): undefined {
    return undefined;
  }

  #searchIfNeeded(budget: Budget): MisereSearch | undefined {
    const search = this.#search;
    const playsLikeNim = (part: SolvableGame): boolean =>
      part.meetsFerguson(budget) || part.position.ending !== undefined;
    return search && this.#parts.every(playsLikeNim) ? undefined : search;
  }

  #byValues(budget: Budget): Analysis<string> {
    const misere = this.#search !== undefined;
    const valued = this.#parts.map((part) => part.valued(budget));
    const byPart = valued.map(({ whole, apart }) => (misere ? apart : whole));
    const summands = byPart.flatMap(({ values, movesIn }, part) =>
      values.map((value, index) => ({ value, part, index, movesIn })),
    );
    const sum = addValues(
      {
        values: summands.map(({ value }) => value),
        movesIn(at, value, share) {
          const summand = summands[at];
          if (summand === undefined) return [];
          const { movesIn, index, part } = summand;
          return mapLazily(
            () => movesIn(index, value, share),
            (move) => writeSumMove(part, move),
          );
        },
        movable: () =>
          summands.findIndex(
            ({ part, index }) =>
              this.position.parts[part]?.ending === undefined &&
              index === (byPart[part]?.movable?.() ?? 0),
          ),
      },
      misere,
    );
    return {
      ...sum.analysis,
      reasons: (share) =>
        this.position.ending ? [NO_MOVE_LEFT] : [this.#reason(valued, share), sum.reason("values")],
    };
  }

  #reason(valued: readonly Valued[], budget: Budget): SumReason {
    const { parts } = this.position;
    const misere = this.#search !== undefined;
    return {
      kind: "sum",
      ...(misere && { misere }),
      parts: valued.map(({ value, apart, reasons }, index) => {
        const why = reasonsForValue(ifInReach(() => reasons(budget)) ?? [], value);
        const { shown, omitted } = sample(apart.values);
        const staysApart = misere && apart.values.length > 1;
        return {
          title: partTitle(parts, index),
          setup: parts[index]?.setup ?? "",
          value: `${value}`,
          ...(staysApart && { heaps: { values: shown.map(String), omitted } }),
          reasons: staysApart
            ? why.filter(({ kind }) => kind !== "nim-sum" && kind !== "symmetry")
            : why,
        };
      }),
    };
  }

  *#options(components: readonly Component[][], budget: Budget): Generator<[string, Component[]]> {
    for (const [index, part] of this.#parts.entries())
      for (const [move, left] of part.options(budget))
        yield [writeSumMove(index, move), components.with(index, left).flat()];
  }
}
