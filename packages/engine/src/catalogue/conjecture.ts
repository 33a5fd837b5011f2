import { nimSum } from "../base/arithmetic";
import { Budget, ifInReach } from "../base/budget";
import { catchRuleFault } from "../language/fault";
import { readNumber } from "../notation/numbers";
import type { Position } from "../rules/position";
import type { Outcome } from "../rules/state";
import { patternInWords } from "../solving/pattern-words";
import { extrapolated, observePattern, type Pattern } from "../solving/patterns";
import { readSolvableGame } from "./read";
import { hasValues, heapEntries } from "./table-entries";

/** It has a budget of its own, since the search has used up the verdict's. */
const STEPS = 400_000;
const TABLE_ENDS = [256, 1_024, 4_096, 16_384];
const LONGEST_POSITION = 10_000;

/** What a pattern that is observed, and not proved, would make of a position that is `unknown`. */
export interface Conjecture {
  readonly outcome: Outcome;
  readonly pattern: Pattern;
}

const FATES: Readonly<Record<Outcome, string>> = { win: "wins", loss: "loses", draw: "draws" };

/** A table that has not reached every number in the rule has not seen all that the rule does. */
function mentionsMoreThan({ line }: Position, last: number): boolean {
  const numbers =
    Object.values(line.options)
      .join(" ")
      .replace(/\s*\^\s*/g, "^")
      .match(/(?<![a-z_\d])(?<!(?<!\.)\.)\d+([e^]\d+)?/g) ?? [];
  return numbers.map(readNumber).some((number) => !number.ok || number.value > last);
}

export function conjectureFor(
  position: Position,
): { conjecture: Conjecture; words: string } | undefined {
  const { line } = position;
  if (line.parts || line.position.length > LONGEST_POSITION || !/^[\d ]+$/.test(line.position))
    return undefined;
  const solvable = readSolvableGame(line);
  if (!solvable.ok || solvable.value.tabulate === undefined) return undefined;

  const budget = new Budget(undefined, STEPS);
  let values: ArrayLike<number> = [];
  catchRuleFault(() =>
    ifInReach(() => {
      for (const last of TABLE_ENDS)
        values = Int32Array.from(heapEntries(solvable.value, last, budget).values).slice(
          0,
          last + 1,
        );
    }),
  );
  if (values.length === 0 || mentionsMoreThan(position, values.length / 4)) return undefined;

  const observed = observePattern(values);
  const pattern: Pattern = hasValues(solvable.value) ? observed : { ...observed, of: "outcomes" };
  const heaps = line.position
    .split(" ")
    .map(BigInt)
    .filter((size) => size > 0n);
  const entries = heaps.flatMap((size) => extrapolated(pattern, values, size) ?? []);
  if (entries.length < heaps.length || (heaps.length > 1 && pattern.of === "outcomes"))
    return undefined;
  const total = nimSum(entries);
  const outcome = total === 0n ? "loss" : total > 0n ? "win" : "draw";
  return {
    conjecture: { outcome, pattern },
    words: `A conjecture, which may be wrong: the player to move ${FATES[outcome]}, if this pattern goes on. ${patternInWords(pattern, values)}`,
  };
}
