import type { Result } from "../base/result";
import { figure } from "../base/words";
import { Expressions } from "../language/expressions";
import { catchRuleFault, RuleFault } from "../language/fault";
import { Parser } from "../language/parse";
import { Scope } from "../language/scope";
import { COMPARISONS, isCall } from "../language/syntax";
import { tokenise } from "../language/tokens";
import { DRAWN } from "../solving/patterns";

const MOST_STEPS = 200_000_000;
const CONDITIONS = [...COMPARISONS, "and", "or", "not", "isprime"];
/** A name or a bracket on both sides: `2^k` and `n^2` are meant as powers. */
const POWER_OF_NAMES = /[a-z)]\s*\^\s*[a-z(]/i;
const XOR_HINT = "Here ^ is a power. For the nim-sum, write xor(a, b).";

export interface Judgement {
  readonly holds: boolean;
  readonly words: string;
}

type Cases = Iterable<readonly [part: readonly number[], value: number]>;

function tryOn(
  guess: string,
  names: readonly string[],
  cases: Cases,
  of: "values" | "outcomes",
): Judgement {
  const expression = new Parser(tokenise(guess)).lone();
  const isCondition = isCall(expression, ...CONDITIONS);
  if (!isCondition && of === "outcomes")
    throw new RuleFault(
      "This table has no values, only who wins. Guess when the player to move loses, as in n % 4 == 1.",
    );
  let steps = 0;
  const charge = (more: number): void => {
    steps += more;
    if (steps > MOST_STEPS)
      throw new RuleFault("This guess takes too long to try.", undefined, "too-large");
  };
  const scope = new Scope({ charge });
  for (const name of names) scope.declare(name, "number");
  const evaluate = new Expressions(scope).number(expression);

  let count = 0;
  for (const [part, value] of cases) {
    for (const [slot, entry] of part.entries()) scope.slots[slot] = entry;
    charge(scope.weight);
    const said = evaluate();
    count++;
    if (isCondition ? (said !== 0) === (value === 0) : said === value) continue;
    const where = part.length > 1 ? `(${part.join()})` : `${names[0]} = ${part[0]}`;
    const fate = value === 0 ? "loses" : value === DRAWN ? "draws" : "wins";
    return {
      holds: false,
      words: isCondition
        ? `It fails at ${where}, where the player to move ${fate}.`
        : `It fails at ${where}: it gives ${said}, and the value is ${value}.`,
    };
  }
  return {
    holds: true,
    words: `It gives ${isCondition ? "exactly the losing positions" : "the value"} in all ${figure(count)} cases of the table. That is evidence, not a proof.`,
  };
}

/**
 * Tries a guess on every case, in order. A condition is a guess at which positions lose, and anything
 * else a guess at their values.
 */
export function judgeGuess(
  guess: string,
  names: readonly string[],
  cases: Cases,
  of: "values" | "outcomes" = "values",
): Result<Judgement> {
  const judged = catchRuleFault(() => tryOn(guess, names, cases, of));
  if (!POWER_OF_NAMES.test(guess)) return judged;
  if (!judged.ok)
    return {
      ok: false,
      error: { ...judged.error, message: `${judged.error.message} ${XOR_HINT}` },
    };
  const { holds, words } = judged.value;
  return holds ? judged : { ok: true, value: { holds, words: `${words} ${XOR_HINT}` } };
}
