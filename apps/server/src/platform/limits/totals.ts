/** A running total for each key, which takes no memory while it is zero. */
export class Totals {
  readonly #totals = new Map<string, number>();

  of(key: string): number {
    return this.#totals.get(key) ?? 0;
  }

  add(key: string, amount: number): void {
    const total = this.of(key) + amount;
    if (total > 0) this.#totals.set(key, total);
    else this.#totals.delete(key);
  }
}
