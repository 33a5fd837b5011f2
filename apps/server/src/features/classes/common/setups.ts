import {
  between,
  FRESH_SEEDS,
  type FreshWish,
  fail,
  type Outcome,
  ok,
  type Random,
} from "@lastmove/engine";
import type { Answer, Created, Payload } from "@lastmove/protocol";
import { LRUCache } from "lru-cache";
import { planMatch, type Requester, type SetupChecker } from "../../../kernel";
import { Totals } from "../../../platform/limits/totals";
import { Queues } from "../../../platform/locks/queues";

const REMEMBERED_CHARACTERS = 20_000_000;
/** Of setups that wait in one queue to be checked. */
const MOST_WAITING_CHARACTERS = 4_000_000;

export interface ClassSolver {
  readonly checker: SetupChecker;
  judge(setup: string, requester: Requester): Promise<Outcome | "unknown">;
  deal(wish: FreshWish, requester: Requester): Promise<string>;
  readonly random: Random;
}

/** A class's searches. They share one turn at the solver, and none may run under the class's lock. */
export class Setups {
  readonly #solver: ClassSolver;
  readonly #outcomes: LRUCache<string, Outcome | "unknown", Requester>;
  readonly #queues = new Queues();
  readonly #waitingCharacters = new Totals();

  constructor(solver: ClassSolver) {
    this.#solver = solver;
    this.#outcomes = new LRUCache({
      maxSize: REMEMBERED_CHARACTERS,
      sizeCalculation: (_, setup) => 100 + setup.length,
      fetchMethod: (setup, _, { context }) => solver.judge(setup, context),
      ignoreFetchAbort: true,
    });
  }

  judge(classId: string, setup: string): Promise<Outcome | "unknown"> {
    return this.#outcomes.forceFetch(setup, { context: { share: classId } });
  }

  deal(classId: string, level: FreshWish["level"]): Promise<string> {
    const { deal, random } = this.#solver;
    return deal({ seed: between(random, 0, FRESH_SEEDS - 1), level }, { share: classId });
  }

  /** The first event of a pupil's match against the bot. */
  planAgainstBot(
    classId: string,
    request: Pick<Payload<"match:create">, "setup" | "first" | "level" | "clock">,
    signal?: AbortSignal,
  ): Promise<Answer<Omit<Created, "name">>> {
    return planMatch({ ...request, opponent: "bot", public: false }, this.#solver.checker, {
      share: classId,
      signal,
    });
  }

  /** The setup written in full, if a pupil could face the bot on it from either side. */
  async check(classId: string, setup: string, level?: string): Promise<Answer<string>> {
    const asFirst = await this.planAgainstBot(classId, { setup, first: "me", level });
    const asSecond = asFirst.ok
      ? await this.planAgainstBot(classId, { setup, first: "opponent", level })
      : asFirst;
    return asSecond.ok ? ok(asSecond.value.setup) : asSecond;
  }

  /**
   * Runs the requests of one queue one at a time, so that a repeat finds the work done and checks nothing.
   * A request that is long work, however short its setups, takes at least `leastShare` of the queue.
   */
  async inTurn<Value>(
    queue: string,
    setups: readonly string[],
    work: () => Promise<Answer<Value>>,
    leastShare = 0,
  ): Promise<Answer<Value>> {
    const waiting = this.#waitingCharacters;
    const characters = Math.max(
      leastShare * MOST_WAITING_CHARACTERS,
      setups.reduce((sum, setup) => sum + setup.length, 0),
    );
    if (waiting.of(queue) + characters > MOST_WAITING_CHARACTERS)
      return fail("rate-limited", "Your earlier setups are still being checked. Try again soon.");
    waiting.add(queue, characters);
    try {
      return await this.#queues.run(queue, work);
    } finally {
      waiting.add(queue, -characters);
    }
  }
}
