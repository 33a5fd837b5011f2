/** Recognises a rule as a game that has a theory. `thresholdOf` says why small heaps are enough to tell. */
import { type Check, checkedBudget, ifInReach } from "../../base/budget";
import { allowsSplit, type SplitRule, splitResults } from "../../families/splitting";
import type { Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import { MOST_STEPS, optionsOf, writeResult } from "../../language/moves";
import { whole } from "../../language/numbers";
import type { Program } from "../../language/program";
import { thresholdOf } from "../../language/threshold";
import { type Amounts, toRanges } from "../../notation/lists";
import { MOST_DIGITS } from "../../notation/numbers";
import { each, mapped } from "../../rules/moves";
import { type KnownMoves, subtractionMoves } from "./known-moves";

export type KnownGame =
  | { readonly kind: "subtraction"; readonly take: Amounts }
  | { readonly kind: "splitting"; readonly rule: SplitRule }
  | { readonly kind: "nim" };

const LONGEST_RECOGNISED = 1_000;
const LARGEST_THRESHOLD = 500;
const STEPS_TO_RECOGNISE = 400_000;
/** The octal digit that lets an amount be taken from any heap that has so many, without a split. */
const ANY_HEAP = 3;
const ANY_AMOUNT: Amounts = [{ low: 1n, high: 10n ** BigInt(MOST_DIGITS) }];

export function movesIn(game: KnownGame): KnownMoves {
  if (game.kind !== "splitting")
    return subtractionMoves(game.kind === "nim" ? ANY_AMOUNT : game.take);
  return {
    resultsOf: (size) =>
      mapped(splitResults(game.rule, size), (into) => (into.length === 0 ? [0] : into.map(whole))),
    allows: (size, pieces) =>
      allowsSplit(
        game.rule,
        size,
        pieces.filter((piece) => piece > 0n),
      ),
  };
}

/** The octal digits that the moves of one large heap, and the heaps that can be taken whole, call for. */
function digitsFrom(
  movesOf: (size: number) => Pieces[],
  threshold: number,
  large: number,
): number[] {
  const digits = Array.from({ length: threshold + 1 }, (_, take): number =>
    movesOf(take).some(([first]) => first === 0) ? 1 : 0,
  );
  for (const pieces of movesOf(large)) {
    const take = pieces.reduce<number>((rest, piece) => rest - Number(piece), large);
    if (take in digits && pieces.length <= 2)
      digits[take] = (digits[take] ?? 0) | (1 << pieces.length);
  }
  return digits.slice(0, digits.findLastIndex(Boolean) + 1);
}

function candidatesFor(digits: readonly number[]): KnownGame[] {
  // To leave a heap whole without taking any would be a loop.
  if (digits.length === 0 || (digits[0] ?? 0) & 2) return [];
  if (digits.some((digit) => digit !== 0 && digit !== ANY_HEAP))
    return [false, true].map((unequal) => ({ kind: "splitting", rule: { digits, unequal } }));
  const amounts = digits.flatMap((digit, take) => (digit === 0 ? [] : BigInt(take)));
  return [{ kind: "subtraction", take: toRanges(amounts) }, { kind: "nim" }];
}

function recognise(
  program: Program,
  threshold: number,
  check: Check | undefined,
): KnownGame | undefined {
  const { charge } = checkedBudget(check, STEPS_TO_RECOGNISE);
  const movesOf = (size: number): Pieces[] =>
    optionsOf(program, size, { limit: MOST_STEPS, charge }).flatMap(({ into }) =>
      typeof into === "string" ? [] : [into],
    );
  const last = 8 * threshold;
  let candidates = candidatesFor(digitsFrom(movesOf, threshold, last));
  for (let size = 1; size <= last && candidates.length > 0; size++) {
    const own = new Set(movesOf(size).map(writeResult));
    candidates = candidates.filter((game) => {
      const results = movesIn(game).resultsOf(BigInt(size));
      return (
        results.count === BigInt(own.size) &&
        [...each(results)].every((into) => own.has(writeResult(into)))
      );
    });
  }
  return candidates[0];
}

const recognised = new WeakMap<Program, KnownGame | undefined>();

/** `check` may abandon the work, by a throw. */
export function knownGameOf(program: Program, check?: Check): KnownGame | undefined {
  if (program.amounts !== undefined) return { kind: "subtraction", take: program.amounts };
  if (recognised.has(program)) return recognised.get(program);
  const threshold =
    program.hasValues && program.text.length <= LONGEST_RECOGNISED
      ? thresholdOf(program.clauses)
      : undefined;
  const game =
    threshold !== undefined && threshold <= LARGEST_THRESHOLD
      ? catchRuleFault(() => ifInReach(() => recognise(program, threshold, check)))
      : undefined;
  // If it was the caller's time that ran out, this throws, and nothing is remembered.
  if (game !== undefined) check?.();
  recognised.set(program, game?.ok ? game.value : undefined);
  return recognised.get(program);
}
