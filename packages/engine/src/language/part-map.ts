/**
 * A map that finds a row by its contents. A row's hash is a polynomial in its entries, so the hash of any
 * run comes from two prefix sums. Hashes only say where to look: rows are always compared.
 */
import { byPart, type Part, type Row } from "./row";

const BASE = 0x01000193;
/** Up to this length, going through a run costs less than keeping prefix sums. */
const SHORT_RUN = 24;
const PRIME = 2_147_483_647n;
const FIRST_SLOTS = 4;

const powers = [1];
const prefixSums = new WeakMap<readonly Part[], Int32Array>();

/** The finaliser of MurmurHash3, cut to 30 bits, which every JavaScript engine keeps unboxed. */
function mixed(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) & 0x3fffffff;
}

function hashOfNumber(number: number): number {
  return mixed(number ^ Math.imul(number / 2 ** 32, BASE));
}

function extended(sum: number, entry: Part): number {
  const own =
    typeof entry === "number"
      ? hashOfNumber(entry)
      : typeof entry === "bigint"
        ? Number(entry % PRIME)
        : hashOf(entry);
  return (Math.imul(sum, BASE) + own) | 0;
}

function sumOfRun({ shared, start, length }: Row): number {
  let sums = prefixSums.get(shared);
  if (sums === undefined) {
    sums = new Int32Array(shared.length + 1);
    for (const [at, entry] of shared.entries()) sums[at + 1] = extended(sums[at] ?? 0, entry);
    prefixSums.set(shared, sums);
  }
  while (powers.length <= length) powers.push(Math.imul(powers.at(-1) ?? 1, BASE));
  return ((sums[start + length] ?? 0) - Math.imul(sums[start] ?? 0, powers[length] ?? 1)) | 0;
}

function hashOf(row: Row): number {
  if (row.hash < 0) {
    let sum = 0;
    if (row.length > SHORT_RUN && row.length < row.shared.length) sum = sumOfRun(row);
    else for (let at = 0; at < row.length; at++) sum = extended(sum, row.at(at));
    row.hash = mixed(sum + Math.imul(row.length + 1, 0x9e3779b1));
  }
  return row.hash;
}

export type Key = Part | string;

/**
 * A short row of small numbers as one exact number, or else 0. Each entry is written as its bits after the
 * leading 1, and then their count, so the code can be read back from its end.
 */
function codeOf(row: Row): number {
  let code = 1;
  for (let at = 0; at < row.length; at++) {
    const entry = row.at(at);
    if (typeof entry !== "number" || (entry & 0x3fffffff) !== entry) return 0;
    const bits = 32 - Math.clz32(entry);
    const leading = (1 << bits) >> 1;
    code = (code * (leading || 1) + (entry - leading)) * 32 + bits;
    if (code > Number.MAX_SAFE_INTEGER) return 0;
  }
  return code;
}

export class PartMap<Value> {
  readonly #plain = new Map<number | string, Value>();
  /** Only those that have no code are kept. */
  readonly #rows: (Row | undefined)[] = [];
  readonly #values: Value[] = [];
  /** Open addressing, at most half full. A slot is a row's tag, and then 1 more than its index. */
  #slots = new Float64Array(2 * FIRST_SLOTS);

  get(key: Key): Value | undefined {
    if (typeof key !== "object") return this.#plain.get(plainKey(key));
    const held = this.#slots[this.#slotOf(tagOf(key), key) + 1] ?? 0;
    return held === 0 ? undefined : this.#values[held - 1];
  }

  set(key: Key, value: Value): void {
    if (typeof key !== "object") {
      this.#plain.set(plainKey(key), value);
      return;
    }
    const tag = tagOf(key);
    const slot = this.#slotOf(tag, key);
    const held = this.#slots[slot + 1] || this.#rows.push(tag > 0 ? undefined : key);
    this.#values[held - 1] = value;
    this.#slots[slot] = tag;
    this.#slots[slot + 1] = held;
    if (4 * this.#rows.length > this.#slots.length) this.#grow();
  }

  /** Where the row is, or else would go. Without the row, the first free slot for its tag. */
  #slotOf(tag: number, row?: Row): number {
    const slots = this.#slots;
    const last = slots.length - 1;
    for (let slot = (2 * hashOfNumber(tag)) & last; ; slot = (slot + 2) & last) {
      const held = slots[slot + 1] ?? 0;
      if (held === 0) return slot;
      if (row && slots[slot] === tag && (tag > 0 || byPart(this.#rows[held - 1] ?? 0, row) === 0))
        return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Float64Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.#slotOf(old[from] ?? 0);
      this.#slots[slot] = old[from] ?? 0;
      this.#slots[slot + 1] = old[from + 1] ?? 0;
    }
  }
}

/** A row's code, which is positive, or else minus its hash. */
function tagOf(row: Row): number {
  return codeOf(row) || -hashOf(row);
}

/** V8 hashes a bigint by its lowest word alone, so multiples of 2^64 would all collide. Base 32 is quick to write. */
function plainKey(key: number | bigint | string): number | string {
  return typeof key === "bigint" ? key.toString(32) : key;
}

const ENTRIES_PER_POSITION = 8;
const CHARACTERS_PER_POSITION = 64;

/** The memory that a key takes, in positions of the usual size. A run holds no entries of its own. */
export function weightOf(key: Key): number {
  if (typeof key === "number") return 1;
  if (typeof key !== "object")
    return Math.ceil(`${plainKey(key)}`.length / CHARACTERS_PER_POSITION);
  if (key.length < key.shared.length) return 1;
  let weight = 0;
  for (const entry of key.shared)
    weight += typeof entry === "number" ? 1 / ENTRIES_PER_POSITION : weightOf(entry);
  return Math.max(1, weight);
}
