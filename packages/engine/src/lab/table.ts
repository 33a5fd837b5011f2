import { attempt, Budget, OutOfReach, type Stop } from "../base/budget";
import { fail, ok, type Result, unwrap } from "../base/result";
import { figure } from "../base/words";
import { readSolvable, readSolvableGame, readTypedLine } from "../catalogue/read";
import { entriesOf, hasValues, heapEntries } from "../catalogue/table-entries";
import { catchRuleFault } from "../language/fault";
import { readRule } from "../language/program";
import { LARGEST_DENSE } from "../language/values";
import type { Line } from "../notation/line";
import { patternInWords } from "../solving/pattern-words";
import { observePattern, type Pattern } from "../solving/patterns";
import type { SolvableGame } from "../solving/solvable";
import { tabulateBy } from "../solving/tabulate";
import { type Counts, countsIn, countsInWords, losingIn } from "./losing";

export const LARGEST_GRID = 120;

interface Table {
  readonly setup: string;
  readonly misere?: true;
  /** Under misère, and with scores, goals or `turn`, there are no Grundy values: 0 is a loss, 1 a win and −1 a draw. */
  readonly of: "values" | "outcomes";
  readonly counts: Counts;
  /** The counts and the first losing positions, in words. */
  readonly summary: string;
}

export interface ValueTable extends Table {
  readonly values: Int32Array;
  /** Its positions are the rows of one, from (0,). */
  readonly inRows?: true;
  readonly pattern: Pattern;
  readonly explanation: string;
}

export interface PairTable extends Table {
  /** The entry for (a, b) is at `[a][b]`. */
  readonly grid: number[][];
}

/** Work that may find a fault in a rule, or run out of reach. */
function asResult<Value>(work: () => Value): Result<Value> {
  const result = catchRuleFault(() => attempt(work));
  if (!result.ok) return result;
  return result.value instanceof OutOfReach
    ? fail("too-large", result.value.message)
    : ok(result.value);
}

/** The line keeps a rule as it was typed, so that a fault is placed there. */
function readTabulated(setup: string): Result<{ solvable: SolvableGame; line: Line }> {
  const solvable = readSolvable(setup);
  if (!solvable.ok) return solvable;
  const { position, tabulate } = solvable.value;
  if (tabulate === undefined)
    return fail(
      "invalid",
      `${position.game.title} is not a game of separate heaps, so it has no table.`,
    );
  const line = { ...position.line, options: unwrap(readTypedLine(setup)).options };
  const game = readSolvableGame(line);
  return game.ok ? ok({ solvable: game.value, line }) : game;
}

function describe(
  solvable: SolvableGame,
  table: Pick<ValueTable, "values" | "inRows"> | Pick<PairTable, "grid">,
): Table {
  const { setup, line } = solvable.position;
  const counts = countsIn("grid" in table ? table.grid.flat() : table.values);
  return {
    setup,
    ...(line.misere && { misere: true }),
    of: hasValues(solvable) ? "values" : "outcomes",
    counts,
    summary: countsInWords(counts, losingIn(table)),
  };
}

/** For a setup of one heap N, or of the row (N,): the Grundy values of 0 to N, or else who wins, and their pattern. */
export function tableOf(setup: string, stop?: Stop): Result<ValueTable> {
  const read = readTabulated(setup);
  if (!read.ok) return read;
  const { solvable, line } = read.value;
  const [, heap, inRow] = /^(?:(\d+)|\((\d+),\))$/.exec(line.position) ?? [];
  const last = Number(heap ?? inRow);
  if (Number.isNaN(last))
    return fail(
      "invalid",
      "A table takes one heap, or one pair such as (20,20): the last that it should show.",
    );
  if (last > LARGEST_DENSE)
    return fail("too-large", `A table goes up to ${figure(LARGEST_DENSE)} at most.`);

  return asResult(() => {
    const budget = new Budget(stop);
    const entryAt = entriesOf(line, budget);
    const table = heap
      ? heapEntries(solvable, last, budget, line)
      : tabulateBy(last, budget, (size) => entryAt(`(${size},)`));
    const values = new Int32Array(table.values).slice(0, last + 1);
    const found: Pattern = table.proved
      ? { kind: "periodic", ...table.proved, of: "values", proved: true }
      : observePattern(values);
    const pattern: Pattern = hasValues(solvable) ? found : { ...found, of: "outcomes" };
    const zero = heap ? readSolvableGame({ ...line, position: "0" }) : undefined;
    const explanation = [patternInWords(pattern, values), zero?.ok && zero.value.position.caveat]
      .filter(Boolean)
      .join(" ");
    const entries = { values, ...(inRow !== undefined && { inRows: true as const }) };
    return { ...describe(solvable, entries), ...entries, pattern, explanation };
  });
}

const PAIR = /^\((\d+),(\d+)\)$/;

export function isPairSetup(setup: string): boolean {
  const solvable = readSolvable(setup);
  return solvable.ok && PAIR.test(solvable.value.position.line.position);
}

/** For a setup of one pair (A,B): the entry of each (a, b) up to it. */
export function pairTableOf(setup: string, stop?: Stop): Result<PairTable> {
  const read = readTabulated(setup);
  if (!read.ok) return read;
  const { solvable, line } = read.value;
  const [rows, columns] = (PAIR.exec(line.position) ?? []).slice(1).map((last) => Number(last) + 1);
  if (rows === undefined || columns === undefined)
    return fail("invalid", "A grid takes one pair, such as (20,20).");
  if (Math.max(rows, columns) > LARGEST_GRID + 1)
    return fail("too-large", `A grid goes up to ${LARGEST_GRID} at most.`);
  return asResult(() => {
    const entryAt = entriesOf(line, new Budget(stop));
    const grid = Array.from({ length: rows }, (_, a) =>
      Array.from({ length: columns }, (_, b) => entryAt(`(${a},${b})`)),
    );
    return { ...describe(solvable, { grid }), grid };
  });
}

/** For a rule about pairs: the value of (a, b), at `[a][b]`, for a and b from 0 to `last`. */
export function gridOf(rule: string, last: number, stop?: Stop): Result<number[][]> {
  const program = readRule(rule);
  const table = program.ok
    ? pairTableOf(`custom (${last},${last}) rule="${program.value.text}"`, stop)
    : program;
  return table.ok ? ok(table.value.grid) : table;
}
