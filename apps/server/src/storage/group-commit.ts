import type { Database } from "./database";

interface Waiting {
  /** Does the write, and returns what to do once it is committed. */
  readonly write: (transaction: Database) => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

/** Lets writes that arrive together share one commit, and so one wait for the disk. */
export class GroupCommit {
  readonly #db: Database;
  #waiting: Waiting[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves after the commit. A write must report its conflicts as values: a throw fails the group. */
  run<Value>(work: (transaction: Database) => Promise<Value>): Promise<Value> {
    if (this.#waiting.length === 0) setImmediate(() => this.#commit());
    return new Promise((resolve, fail) => {
      const write: Waiting["write"] = async (transaction) => {
        const value = await work(transaction);
        return () => resolve(value);
      };
      this.#waiting.push({ write, fail });
    });
  }

  async #commit(): Promise<void> {
    const group = this.#waiting;
    this.#waiting = [];
    const confirmations: (() => void)[] = [];
    try {
      await this.#db.transaction().execute(async (transaction) => {
        for (const { write } of group) confirmations.push(await write(transaction));
      });
    } catch (error) {
      for (const { fail } of group) fail(error);
      return;
    }
    for (const confirm of confirmations) confirm();
  }
}
