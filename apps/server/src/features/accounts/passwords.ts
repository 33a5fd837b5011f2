import { fail } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import { hash, verify } from "@node-rs/argon2";
import { networkOf } from "../../platform/limits/network";
import { Totals } from "../../platform/limits/totals";
import { Queues } from "../../platform/locks/queues";

/** OWASP's settings for Argon2id, which is the library's default: 19 MiB, two passes, one lane. */
const SETTINGS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
const MOST_WAITING_AT_AN_ADDRESS = 200;
const TOO_MANY_WAITING = fail(
  "rate-limited",
  "Many are signing in from your network. Try again in a few seconds.",
);

/** Hashes run off the event loop and one at a time, so a crowd of sign-ins takes one core and 19 MiB. */
export class Passwords {
  readonly #thread = new Queues();
  readonly #byNetwork = new Queues();
  readonly #waiting = new Totals();

  hash(password: string): Promise<string> {
    return this.#thread.run("", () => hash(password, SETTINGS));
  }

  verify(passwordHash: string, password: string): Promise<boolean> {
    return this.#thread.run("", () => verify(passwordHash, password));
  }

  /** For work that hashes. Each address does one piece at a time, so a flood delays only its own, and holds no lock while it waits. */
  async inTurn<Value>(address: string, work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    const network = networkOf(address);
    if (this.#waiting.of(network) >= MOST_WAITING_AT_AN_ADDRESS) return TOO_MANY_WAITING;
    this.#waiting.add(network, 1);
    return this.#byNetwork.run(network, work).finally(() => this.#waiting.add(network, -1));
  }
}
