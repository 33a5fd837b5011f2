import { type Budget, OutOfReach } from "../../base/budget";
import { figure } from "../../base/words";
import { type SplitRule, takesLeaving } from "../../families/splitting";
import { BATCH, clearMarks, isMarked, mark, markSplits, VALUES_HELD } from "./batch";
import { type Cycle, provedCycle } from "./guy-smith";
import { type Pairing, type SortedHeaps, sortHeaps } from "./sparse-space";

const LARGEST_HEAP = 4_000_000;
const FIRST_REVIEW = 64;
const GROWTH_BETWEEN_REVIEWS = 1.125;
/** Looking at a split here is one exclusive-or, far less than a step of a search. */
const SPLITS_PER_STEP = 32;

/**
 * The Grundy values of single heaps, by the sparse-space method. Two common values sum to a rare one,
 * so the splits with a rare piece, which are few, give every common option. That bounds the mex, and
 * it remains to find one split for each rare value below the bound.
 */
export class SplitTable {
  /** Only ever a proved one. */
  cycle: Cycle | undefined;
  readonly #rule: SplitRule;
  readonly #emptying: readonly number[];
  readonly #shortening: readonly number[];
  readonly #splitting: readonly number[];
  #values = new Uint16Array(FIRST_REVIEW);
  #length = 1;
  #nextReview = FIRST_REVIEW;
  #heaps: SortedHeaps = sortHeaps(new Uint16Array(1), 1, 0);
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

  reaches(size: bigint): boolean {
    return size < this.#length || this.cycle !== undefined;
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
      const steps = this.#appendBatch() + this.#splitsTried / SPLITS_PER_STEP;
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

  /** Gives the number of heaps added. The marks are shared by all tables, so nothing may interrupt it. */
  #appendBatch(): number {
    const heaps = this.#heaps;
    clearMarks(heaps.common.length);
    for (const take of this.#splitting)
      markSplits(this.#values, heaps.batched, this.#length - take);
    this.#splitsTried += (this.#splitting.length * heaps.batched.length * BATCH) / 2;
    let added = 0;
    // Once the heaps are sorted afresh, the marks are not those that the next heap needs.
    while (added < BATCH && this.#heaps === heaps && this.cycle === undefined)
      this.#append(this.#mex(this.#length, added++));
    return added;
  }

  /** The heap is the kth of its batch. */
  #mex(size: number, k: number): number {
    const values = this.#values;
    const { common, rare } = this.#heaps;
    if (this.#emptying.includes(size)) mark(0, k);
    for (const take of this.#shortening) if (take < size) mark(values[size - take] ?? 0, k);
    for (const take of this.#splitting) {
      const rest = size - take;
      for (const piece of rare) {
        if (piece >= rest) break;
        if (2 * piece !== rest || !this.#rule.unequal)
          mark((values[piece] ?? 0) ^ (values[rest - piece] ?? 0), k);
      }
      this.#splitsTried += rare.length;
    }
    let least = 0;
    while (
      least < common.length &&
      (isMarked(least, k) || (common[least] === 0 && this.#hasSplit(size, least)))
    )
      least++;
    this.#splitsTried += least;
    return least;
  }

  #hasSplit(size: number, wanted: number): boolean {
    const pairings = this.#heaps.pairingsFor(wanted);
    for (const take of this.#splitting) if (this.#findPairing(pairings, size - take)) return true;
    const values = this.#values;
    for (const take of this.#splitting) {
      const rest = size - take;
      const most = (this.#rule.unequal ? rest - 1 : rest) >> 1;
      let piece = 1;
      while (piece <= most && ((values[piece] ?? 0) ^ (values[rest - piece] ?? 0)) !== wanted)
        piece++;
      this.#splitsTried += piece;
      if (piece <= most) return true;
    }
    return false;
  }

  /** For any one heap most pairings cannot occur, but one that has just worked tends to work again: it goes to the front. */
  #findPairing(pairings: Pairing[], rest: number): boolean {
    const values = this.#values;
    let nth = 0;
    for (const pairing of pairings) {
      const { pieces, other } = pairing;
      this.#splitsTried += pieces.length;
      for (let at = 0; at < pieces.length; at++) {
        if (values[rest - (pieces[at] ?? 0)] !== other) continue;
        for (; nth > 0; nth--) pairings[nth] = pairings[nth - 1] ?? pairing;
        pairings[0] = pairing;
        return true;
      }
      nth++;
    }
    return false;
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
    const { common, rare } = this.#heaps;
    if (value >= common.length) this.#sortHeaps(2 * common.length);
    else if (common[value] === 0) rare.push(size);
    if (this.#length < this.#nextReview) return;
    this.#nextReview = Math.ceil(this.#length * GROWTH_BETWEEN_REVIEWS);
    if (this.prove() === undefined) this.#sortHeaps(this.#heaps.common.length);
  }

  #sortHeaps(span: number): void {
    this.#heaps = sortHeaps(this.#known(), span, (this.#length - this.#rule.digits.length) / 2);
  }
}
