import { type Budget, BYTES_PER_STEP, ifInReach, OutOfReach } from "../base/budget";
import type { Pieces, Sink } from "./clause";
import { catchRuleFault, TooManySteps } from "./fault";
import { GraphSearch } from "./graph-search";
import { MOST_STEPS, rawMoves } from "./moves";
import type { Whole } from "./numbers";
import { type Program, RULE_STEPS_PER_STEP } from "./program";
import { type Part, writeBriefly } from "./row";

export const LARGEST_DENSE = 10_000_000;
const UNCHARGED = { limit: MOST_STEPS };
const FIRST_SHARE = 60_000;
/** A search's step takes several times as long as a table's. */
const TABLE_SHARES = 8;

/** A part too costly to list makes a verdict unknown; it is no fault of the rule. */
export function withinSteps<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof TooManySteps ? new OutOfReach(error.message) : error;
  }
}

export function searchedMoves(program: Program, part: Part, budget: Budget): Pieces[] {
  budget.spend(4);
  return withinSteps(() => rawMoves(program, part, { limit: MOST_STEPS, charge: budget.charge }));
}

/** The table's sink: it marks the value of each move, unless one leads outside the table. */
class MexTable implements Sink {
  values = new Int32Array(0);
  /** `seen[v]` is one more than the last size that had a move to value v. */
  seen = new Int32Array(0);
  size = 0;
  hasLeftTable = false;

  one(number: Whole): void {
    if (typeof number === "number" && number < this.size)
      this.seen[this.values[number] ?? 0] = this.size + 1;
    else this.hasLeftTable = true;
  }

  two(first: Whole, second: Whole): void {
    const { values, size } = this;
    if (typeof first === "number" && typeof second === "number" && first < size && second < size) {
      this.seen[(values[first] ?? 0) ^ (values[second] ?? 0)] = size + 1;
    } else this.hasLeftTable = true;
  }

  any(): void {
    this.hasLeftTable = true;
  }
}

/** The Grundy values of a rule's parts: by a table where they are dense, and by search where they are not. */
class Values {
  readonly #program: Program;
  readonly #table = new MexTable();
  readonly #search: GraphSearch<Part, number>;

  constructor(program: Program) {
    this.#program = program;
    this.#search = new GraphSearch<Part, number>({
      keyOf: (part) => part,
      write: writeBriefly,
      movesOf: (part, budget) => searchedMoves(program, part, budget),
      known: (part) => (typeof part === "number" ? this.tabulated(part) : undefined),
      conclude(moves, grundyOf) {
        // A mex is at most the number of moves, so larger values need no place.
        const seen = new Array<boolean>(moves.length + 1).fill(false);
        for (const pieces of moves) {
          let total = 0;
          for (const piece of pieces) total ^= grundyOf(piece);
          if (total < seen.length) seen[total] = true;
        }
        return seen.indexOf(false);
      },
    });
  }

  grundyOf(part: Part, budget: Budget): number {
    return this.byTurns(part, budget, (share) => this.#search.factOf(part, share));
  }

  tabulated(size: number): number | undefined {
    return size < this.#table.size ? this.#table.values[size] : undefined;
  }

  /** The value, if it takes no work. */
  known(part: Part): number | undefined {
    return this.#search.known(part);
  }

  /**
   * Runs a search that ends at once if the table has reached the part. Which of the two is cheaper cannot be
   * told beforehand, so they take turns with doubling shares.
   */
  byTurns<Fact>(part: Part, budget: Budget, search: (share: Budget) => Fact): Fact {
    const table = this.#table;
    for (
      let share = FIRST_SHARE;
      typeof part === "number" && part >= table.size && part <= LARGEST_DENSE;
      share *= 2
    ) {
      const found = ifInReach(() => search(budget.share(share)));
      if (found !== undefined) return found;
      // The table also visits sizes that play cannot reach. A fault there stops only the table.
      const before = table.size;
      catchRuleFault(() => ifInReach(() => this.upTo(part, budget.share(TABLE_SHARES * share))));
      // This throws if it was the whole budget, and not just a share, that ran out.
      budget.spend(0);
      if (table.size === before) break;
    }
    return search(budget);
  }

  /** The values of 0 to `last`. */
  upTo(last: number, budget: Budget): Int32Array {
    const table = this.#table;
    if (table.values.length <= last) {
      const length = Math.min(Math.max(last + 1, 2 * table.values.length), LARGEST_DENSE + 1);
      budget.spend((length * Int32Array.BYTES_PER_ELEMENT) / BYTES_PER_STEP);
      const values = new Int32Array(length);
      values.set(table.values);
      table.values = values;
      // A mex is at most the number of moves, and the nim-sum of two is less than twice that.
      if (table.seen.length === 0) table.seen = new Int32Array(2 * MOST_STEPS);
    }
    withinSteps(() => {
      for (const { values, seen } = table; table.size <= last; table.size++) {
        table.hasLeftTable = false;
        const steps = this.#program.run(table.size, table, UNCHARGED);
        let least = 0;
        while (seen[least] === table.size + 1) least++;
        values[table.size] = table.hasLeftTable ? this.#search.factOf(table.size, budget) : least;
        budget.spend((steps + 4) / RULE_STEPS_PER_STEP);
      }
    });
    return table.values.subarray(0, last + 1);
  }
}

const valuesByProgram = new WeakMap<Program, Values>();

export function valuesOf(program: Program): Values {
  const values = valuesByProgram.get(program) ?? new Values(program);
  valuesByProgram.set(program, values);
  return values;
}
