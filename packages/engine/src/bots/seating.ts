import { attempt, type Check, checkedBudget, ifInReach, OutOfReach } from "../base/budget";
import type { Random } from "../base/random";
import { fail, ok, type Result } from "../base/result";
import { listed, quoted } from "../base/words";
import { readSolvable } from "../catalogue/read";
import { catchRuleFault } from "../language/fault";
import type { Outcome } from "../rules/state";
import type { Guarantee } from "../solving/analysis";
import type { Solvable } from "../solving/solvable";
import { seesTheEnd } from "./horizon";
import { ladderBot } from "./ladder";
import { levelsOf } from "./levels";
import { CASUAL_STEPS } from "./move";

/** What solving a start may cost if the perfect bot is to promise the rest. */
const GUARANTEE_STEPS = 5_000_000;

const TOO_LARGE: Guarantee = {
  seat: "neither",
  because: "This position is too large to solve quickly.",
};

/** Whether the bot is told to move first or second, is left to chance, or may choose. */
export type SeatWish = "first" | "second" | "random" | "chooses";

/** Whether the bot moves first, or why it cannot play this match. */
export function seatBot(
  setup: string,
  level: string,
  wish: SeatWish,
  random: Random,
  check?: Check,
): Result<boolean> {
  const read = readSolvable(setup);
  if (!read.ok) return read;
  const solvable = read.value;
  const levels = levelsOf(solvable.position.game);
  if (!levels.includes(level)) {
    return fail("invalid", `There is no level ${quoted(level)}. Choose ${listed(levels, "or")}.`);
  }

  const vetted = vet(solvable, check, true);
  if (!vetted.ok) return vetted;
  if (level === "perfect") {
    const guarantee =
      ifInReach(() => solvable.guarantee(checkedBudget(check, GUARANTEE_STEPS))) ?? TOO_LARGE;
    if (guarantee.seat === "neither") {
      return fail(
        "too-large",
        `${guarantee.because} So no bot can promise perfect play: choose the tricky bot, or a smaller position.`,
      );
    }
    if (guarantee.seat !== "either") {
      const mayTake = wish === guarantee.seat || wish === "random" || wish === "chooses";
      return mayTake
        ? ok(guarantee.seat === "first")
        : fail(
            "too-large",
            `${guarantee.because} So the perfect bot must move ${guarantee.seat} here: let it, or choose the tricky bot.`,
          );
    }
  }

  if (wish === "first" || wish === "second") return ok(wish === "first");
  const budget = checkedBudget(check, level === "perfect" ? undefined : CASUAL_STEPS);
  const horizon = ladderBot(level)?.horizon;
  const knows =
    wish === "chooses" && (horizon === undefined || seesTheEnd(solvable, horizon, random, budget));
  const outcome = knows ? ifInReach(() => solvable.analyse(budget).outcome) : undefined;
  return ok(outcome === undefined ? random() < 0.5 : outcome !== "loss");
}

function vet(solvable: Solvable, check: Check | undefined, hasBot: boolean): Result<null> {
  const vetted = catchRuleFault(() =>
    attempt(() => solvable.vet(checkedBudget(check, GUARANTEE_STEPS), hasBot)),
  );
  if (!vetted.ok) return vetted;
  if (!(vetted.value instanceof OutOfReach)) return ok(null);
  return fail(
    "too-large",
    hasBot
      ? "A bot needs every position that it can reach explored first, and this one reaches too many. Play a friend, or start smaller."
      : "This rule is too large to explore, and a trial match of it took too long.",
  );
}

/** For a game that `needsVetting`, whether two people may start a match from the setup. `seatBot` asks for more. */
export function vetSetup(setup: string, check?: Check): Result<null> {
  const solvable = readSolvable(setup);
  if (!solvable.ok) return solvable;
  const { unplayable } = solvable.value.position;
  return unplayable === undefined
    ? vet(solvable.value, check, false)
    : { ok: false, error: unplayable };
}

/** Who wins a position from a match, at no more cost than a bot would bear for its promise. */
export function outcomeOf(setup: string, check?: Check): Outcome | "unknown" {
  const solvable = readSolvable(setup);
  return (
    (solvable.ok &&
      ifInReach(() => solvable.value.analyse(checkedBudget(check, GUARANTEE_STEPS)).outcome)) ||
    "unknown"
  );
}
