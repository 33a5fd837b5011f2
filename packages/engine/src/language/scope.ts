import { nearest, quoted } from "../base/words";
import { type Place, RuleFault } from "./fault";
import type { Meter } from "./numbers";
import type { Part } from "./row";

/** What is known of a value before the rule runs. */
export type Kind = "number" | "row" | "either";

interface Binding {
  readonly slot: number;
  readonly kind: Kind;
}

/** The names of one clause. They and its constants live in numbered slots, which an operator reads without a call. */
export class Scope {
  readonly slots: Part[] = [];
  readonly meter: Meter;
  /** How many operations have been compiled. One pass over them costs so many steps. */
  weight = 1;
  /** Set once the clause has read `turn` without binding it. */
  turnSlot: number | undefined;
  /** Whether its loops end once the meter `isDone`. Those of a clause about plain numbers do not ask, since that slows a table. */
  mayStop = false;
  #names = new Map<string, Binding>();
  #hasTurn: boolean;

  constructor(meter: Meter, hasTurn = false) {
    this.meter = meter;
    this.#hasTurn = hasTurn;
  }

  constant(value: Part): number {
    return this.slots.push(value) - 1;
  }

  declare(name: string, kind: Kind): number {
    const slot = this.constant(0);
    this.#names.set(name, { slot, kind });
    return slot;
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  find(name: string, place: Place): Binding {
    const binding = this.#names.get(name);
    if (binding !== undefined) return binding;
    if (name === "turn" && this.#hasTurn) {
      this.turnSlot ??= this.constant(0);
      return { slot: this.turnSlot, kind: "number" };
    }
    if (name === "win" || name === "draw")
      throw new RuleFault(
        `"${name}" stands alone as a result, as in n -> ${name} if n == 7.`,
        place,
      );
    if (name === "lose" || name === "loss")
      throw new RuleFault(
        `There is no "${name}": a player with no move loses, so give that position none.`,
        place,
      );
    const guess =
      this.#names.size > 0
        ? `Did you mean "${nearest(name, [...this.#names.keys()])}"? Or give`
        : "Give";
    throw new RuleFault(
      `${quoted(name)} has no value here. ${guess} it one, as in for ${name.slice(0, 20)} in 1..3.`,
      place,
    );
  }

  /** Names that are declared meanwhile are forgotten afterwards. */
  within<Value>(compile: () => Value): Value {
    const outer = new Map(this.#names);
    try {
      return compile();
    } finally {
      this.#names = outer;
    }
  }

  withoutTurn<Value>(compile: () => Value): Value {
    const hadTurn = this.#hasTurn;
    this.#hasTurn = false;
    try {
      return compile();
    } finally {
      this.#hasTurn = hadTurn;
    }
  }

  /** Compiles something that is repeated, and gives the steps of one pass. Those are charged where it is repeated. */
  repeated<Value>(compile: () => Value): [compiled: Value, steps: number] {
    const before = this.weight;
    const value = compile();
    const steps = 1 + this.weight - before;
    this.weight = before;
    return [value, steps];
  }
}
