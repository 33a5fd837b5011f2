/** Time that moves only when told. Each chore that has come due runs once, to its end. */
export class FakeTime {
  longestPauseMs = Number.POSITIVE_INFINITY;
  chores = new Set();
  #now = Date.UTC(2027, 0, 1);

  now = () => this.#now;

  every(ms, work) {
    const chore = { ms, work, due: this.#now + ms };
    this.chores.add(chore);
    return () => this.chores.delete(chore);
  }

  /** Moves the hands and runs nothing, as between two sweeps. */
  skip(ms) {
    this.#now += ms;
  }

  async advance(ms) {
    this.skip(ms);
    for (const chore of [...this.chores].filter(({ due }) => due <= this.#now)) {
      chore.due = this.#now + chore.ms;
      await chore.work();
    }
  }
}
