import { mapLazily } from "./iterables";

/** Thrown from deep inside a search that cannot finish, and caught where a verdict is made. */
export class OutOfReach extends Error {}

/** Asked now and then, with the steps taken so far, whether to give up. */
export type Stop = (steps: number) => boolean;

const STEPS_BETWEEN_CHECKS = 1_000;
/** What one step pays for when a table is allocated. */
export const BYTES_PER_STEP = 4_096;

/**
 * Counts a solver's work. A step is about the cost of looking at one move. The engine has no clock:
 * a caller who wants a deadline passes a `stop` that reads one.
 */
export class Budget {
  readonly #stop: Stop;
  readonly #parent: Budget | undefined;
  readonly #allowed: number;
  #spent = 0;
  #nextCheck = STEPS_BETWEEN_CHECKS;

  constructor(stop: Stop = () => false, allowed = Number.POSITIVE_INFINITY, parent?: Budget) {
    this.#stop = stop;
    this.#allowed = allowed;
    this.#parent = parent;
  }

  get spent(): number {
    return this.#spent;
  }

  spend(steps: number): void {
    this.#parent?.spend(steps);
    this.#add(steps);
    if (this.#spent < this.#nextCheck) return;
    if (this.#stop(this.#spent)) throw new OutOfReach("The search ran out of time.");
    this.#nextCheck = this.#spent + STEPS_BETWEEN_CHECKS;
  }

  /** Counts work that was done earlier and remembered. It took no time now, so `stop` is not asked. */
  spendRemembered(steps: number): void {
    this.#parent?.spendRemembered(steps);
    this.#add(steps);
  }

  /** `spend`, for rules, which know nothing of budgets. */
  readonly charge = (steps: number): void => this.spend(steps);

  /** Asks whether to give up, in the course of long work that is already paid for. */
  check(): void {
    this.#parent?.check();
    if (this.#stop(this.#spent)) throw new OutOfReach("The search ran out of time.");
  }

  /** A share of this budget, for work that is only worth doing if it is cheap. */
  share(steps: number): Budget {
    return new Budget(undefined, steps, this);
  }

  #add(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#allowed) throw new OutOfReach("The search was cut short.");
  }
}

/** Called now and then during work that may not be cut short, but may be abandoned by a throw. */
export type Check = () => void;

export function checkedBudget(check: Check | undefined, allowed?: number): Budget {
  return new Budget(() => {
    check?.();
    return false;
  }, allowed);
}

/** The result of the work, or the reason that it was out of reach. */
export function attempt<Value>(work: () => Value): Value | OutOfReach {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfReach) return error;
    throw error;
  }
}

/** The result of the work, if it was within reach. */
export function ifInReach<Value>(work: () => Value): Value | undefined {
  const result = attempt(work);
  return result instanceof OutOfReach ? undefined : result;
}

const STEPS_FOR_AN_EXAMPLE = 100_000;

/** The first item of a search that has been run before, or else of a short one. */
export function rememberingFirst<Item>(search: (budget: Budget) => Iterable<Item>): {
  all(budget: Budget): Generator<Item>;
  first(): Item | undefined;
} {
  let first: Item | undefined;
  let hasLooked = false;
  const all = (budget: Budget): Generator<Item> =>
    mapLazily(
      () => search(budget),
      (item) => {
        first ??= item;
        return item;
      },
    );
  return {
    all,
    first() {
      if (first === undefined && !hasLooked)
        ifInReach(() => all(new Budget(undefined, STEPS_FOR_AN_EXAMPLE)).next());
      hasLooked = true;
      return first;
    },
  };
}

/** Up to `most` items, and whether they are all that there are. */
export function gather<Item>(
  items: Iterable<Item>,
  most: number,
): { items: Item[]; complete: boolean } {
  const found: Item[] = [];
  const complete = ifInReach(() => {
    for (const item of items) {
      if (found.length === most) return false;
      found.push(item);
    }
    return true;
  });
  return { items: found, complete: complete === true };
}
