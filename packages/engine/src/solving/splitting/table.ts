import { type Budget, OutOfReach } from "../../base/budget";
import { figure } from "../../base/words";
import { type SplitRule, takesLeaving } from "../../families/splitting";
import { type Cycle, provedCycle } from "./guy-smith";
import { commonValues } from "./sparse-space";

const LARGEST_HEAP = 4_000_000;
const VALUES_HELD = 2 ** 16;
const FIRST_REVIEW = 64;
const GROWTH_BETWEEN_REVIEWS = 1.125;
/** Looking at a split here is one exclusive-or, far less than a step of a search. */
const SPLITS_PER_STEP = 32;
const PIECES_OF_EACH_VALUE = 32;
/** Below this, trying every split costs no more. */
const LEAST_TO_VARY = 2_048;

/** Heaps to try as one piece of a split, each followed by its value. */
class Pieces {
  entries = new Int32Array(FIRST_REVIEW);
  length = 0;

  add(size: number, value: number): void {
    if (this.length === this.entries.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.entries);
      this.entries = longer;
    }
    this.entries[this.length++] = size;
    this.entries[this.length++] = value;
  }
}

/**
 * The Grundy values of single heaps, by the sparse-space method. Two common values sum to a rare one,
 * so the splits with a rare piece, which are few, give every common option. That bounds the mex, and
 * the other splits are tried only until each rare value below the bound has turned up. A few values
 * are far more frequent than the rest, so that is soonest if the first pieces tried have all values alike.
 */
export class SplitTable {
  /** Only ever a proved one. */
  cycle: Cycle | undefined;
  readonly #rule: SplitRule;
  readonly #emptying: readonly number[];
  readonly #shortening: readonly number[];
  readonly #splitting: readonly number[];
  /** For each value, the last heap found to have an option of that value. */
  readonly #seenBy = new Int32Array(VALUES_HELD);
  #values = new Uint16Array(FIRST_REVIEW);
  #length = 1;
  #nextReview = FIRST_REVIEW;
  #common: Uint8Array = new Uint8Array(1);
  /** In order of size. */
  #rare = new Pieces();
  /** Some of each common value, taking turns. */
  #varied = new Pieces();
  #splitsTried = 0;

  constructor(rule: SplitRule) {
    this.#rule = rule;
    this.#emptying = takesLeaving(rule, 0);
    this.#shortening = takesLeaving(rule, 1);
    this.#splitting = takesLeaving(rule, 2);
  }

  grundyOf(size: bigint, budget: Budget): number {
    if (size >= this.#length) this.extend(Number(size), budget);
    if (size < this.#length || this.cycle === undefined) return this.#values[Number(size)] ?? 0;
    const { period, preperiod } = this.cycle;
    return this.#values[preperiod + Number((size - BigInt(preperiod)) % BigInt(period))] ?? 0;
  }

  /** Works up to heap `last`, or until a period is proved. Work that is cut short is kept. */
  extend(last: number, budget: Budget): void {
    while (this.#length <= last && this.cycle === undefined) {
      // The theorem does not cover unequal splits, so no period can be proved for them.
      if ((this.#rule.unequal ? last : this.#length) > LARGEST_HEAP) {
        throw new OutOfReach(
          `No period is proved for this game, and its table ends at ${figure(LARGEST_HEAP)}.`,
        );
      }
      this.#append(this.#mex(this.#length));
      const steps = 1 + this.#splitsTried / SPLITS_PER_STEP;
      this.#splitsTried = 0;
      budget.spend(steps);
    }
  }

  /** Looks for a proof in all the values so far. */
  prove(): Cycle | undefined {
    if (this.#rule.unequal) return undefined;
    this.cycle ??= provedCycle(this.#known(), this.#rule.digits.length - 1);
    return this.cycle;
  }

  #known(): Uint16Array {
    return this.#values.subarray(0, this.#length);
  }

  #mex(size: number): number {
    const values = this.#values;
    const seenBy = this.#seenBy;
    const common = this.#common;
    const { unequal } = this.#rule;
    if (this.#emptying.includes(size)) seenBy[0] = size;
    for (const take of this.#shortening) if (take < size) seenBy[values[size - take] ?? 0] = size;
    const { entries: rare, length: rareLength } = this.#rare;
    for (const take of this.#splitting) {
      const rest = size - take;
      const half = unequal && rest % 2 === 0 ? rest / 2 : -1;
      for (let at = 0; at < rareLength; at += 2) {
        const piece = rare[at] ?? 0;
        if (piece >= rest) break;
        if (piece !== half) seenBy[(rare[at + 1] ?? 0) ^ (values[rest - piece] ?? 0)] = size;
      }
      this.#splitsTried += rareLength / 2;
    }

    let bound = 0;
    let missing = 0;
    for (; bound < common.length; bound++) {
      if (seenBy[bound] === size) continue;
      if (common[bound] === 1) break;
      missing++;
    }
    const { entries: varied, length: variedLength } = this.#varied;
    for (const take of this.#splitting) {
      const rest = size - take;
      let at = 0;
      // Each of them is less than half of any heap still to come.
      for (; missing > 0 && at < variedLength; at += 2) {
        const value = (varied[at + 1] ?? 0) ^ (values[rest - (varied[at] ?? 0)] ?? 0);
        if (seenBy[value] === size || value >= bound) continue;
        seenBy[value] = size;
        missing--;
      }
      this.#splitsTried += at / 2;
    }
    for (const take of this.#splitting) {
      const rest = size - take;
      const most = (unequal ? rest - 1 : rest) >> 1;
      let piece = 1;
      for (; missing > 0 && piece <= most; piece++) {
        const value = (values[piece] ?? 0) ^ (values[rest - piece] ?? 0);
        if (value >= bound || seenBy[value] === size) continue;
        seenBy[value] = size;
        missing--;
      }
      this.#splitsTried += piece + bound;
    }
    if (missing === 0) return bound;
    let least = 0;
    while (seenBy[least] === size) least++;
    return least;
  }

  #append(value: number): void {
    if (value >= VALUES_HELD) throw new OutOfReach("The values have outgrown the table.");
    if (this.#length === this.#values.length) {
      const longer = new Uint16Array(2 * this.#length);
      longer.set(this.#values);
      this.#values = longer;
    }
    const size = this.#length++;
    this.#values[size] = value;
    if (value >= this.#common.length) this.#sortValues(2 * this.#common.length);
    else if (this.#common[value] === 0) this.#rare.add(size, value);
    if (this.#length < this.#nextReview) return;
    this.#nextReview = Math.ceil(this.#length * GROWTH_BETWEEN_REVIEWS);
    if (this.prove() === undefined) this.#sortValues(this.#common.length);
  }

  #sortValues(span: number): void {
    this.#common = commonValues(this.#known(), span);
    [this.#rare, this.#varied] = [new Pieces(), new Pieces()];
    const byValue = new Map<number, number[]>();
    const belowHalf =
      this.#length < LEAST_TO_VARY ? 0 : (this.#length - this.#rule.digits.length) / 2;
    for (let size = 1; size < this.#length; size++) {
      const value = this.#values[size] ?? 0;
      if (this.#common[value] === 0) this.#rare.add(size, value);
      else if (size < belowHalf) {
        const sizes = byValue.get(value) ?? [];
        if (sizes.length < PIECES_OF_EACH_VALUE) byValue.set(value, [...sizes, size]);
      }
    }
    for (let nth = 0; nth < PIECES_OF_EACH_VALUE; nth++) {
      for (const [value, sizes] of byValue) {
        const size = sizes[nth];
        if (size !== undefined) this.#varied.add(size, value);
      }
    }
  }
}
