import type { Shape } from "./shape";

/** 2^22 slots of 16 bytes: 64 MiB, however long the search. */
const SLOT_BITS = 22;
const WORDS = 4;
/** A shape may sit in any slot of its bucket, and a bucket is one cache line. */
const BUCKET_WORDS = 4 * WORDS;
const [LOW, HIGH, OUTLINE, FINDING] = [0, 1, 2, 3];

/**
 * What is known of a shape's value: if negative, the value is `~finding`; otherwise each set bit is
 * a value that has been ruled out. So 0 is knowing nothing.
 */
export type Finding = number;

/** The number of moves leads, so that a larger outline means a shape that was dearer to solve. */
function outlineOf({ moves, stride }: Shape): number {
  return (moves << 6) | stride;
}

function bucketOf(shape: Shape): number {
  const mixed = Math.imul(shape.low ^ Math.imul(shape.high, 0x85ebca6b), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (34 - SLOT_BITS)) * BUCKET_WORDS;
}

/** An open-addressed table that, when a bucket is full, forgets its cheapest shape. */
export class ShapeTable {
  readonly #words = new Int32Array(WORDS << SLOT_BITS);

  get(shape: Shape): Finding {
    const slot = this.#slotFor(shape);
    return this.#holds(slot, shape) ? (this.#words[slot + FINDING] ?? 0) : 0;
  }

  set(shape: Shape, finding: Finding): void {
    const slot = this.#slotFor(shape);
    this.#words[slot + LOW] = shape.low;
    this.#words[slot + HIGH] = shape.high;
    this.#words[slot + OUTLINE] = outlineOf(shape);
    this.#words[slot + FINDING] = finding;
  }

  #holds(slot: number, shape: Shape): boolean {
    const words = this.#words;
    return (
      words[slot + LOW] === shape.low &&
      words[slot + HIGH] === shape.high &&
      words[slot + OUTLINE] === outlineOf(shape)
    );
  }

  /** The slot that holds the shape, or else the one that it should replace. */
  #slotFor(shape: Shape): number {
    const words = this.#words;
    const bucket = bucketOf(shape);
    let cheapest = bucket;
    for (let slot = bucket; slot < bucket + BUCKET_WORDS; slot += WORDS) {
      if (this.#holds(slot, shape)) return slot;
      if ((words[slot + OUTLINE] ?? 0) < (words[cheapest + OUTLINE] ?? 0)) cheapest = slot;
    }
    return cheapest;
  }
}
