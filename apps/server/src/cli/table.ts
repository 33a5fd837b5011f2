import { figure } from "@lastmove/engine";
import {
  isPairSetup,
  losingIn,
  type PairTable,
  pairTableOf,
  tableOf,
  timedStop,
  type ValueTable,
} from "@lastmove/engine/solver";
import { print, setupFrom } from "./terminal";

export interface TableFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly losing?: boolean;
}

const PROGRESS_MS = 2_000;
const WIDEST_ROW = 24;
const USUAL_ROW = 10;
/** By an entry of a table of outcomes, in which −1 is a draw. */
const OUTCOMES = ["loss", "win", "draw"];
const ROWS_AT_ONCE = 10_000;

/** A table has no time limit, so a long one reports its progress. */
function reportProgress(steps: number, elapsedMs: number): void {
  console.error(
    `Working: ${figure(Math.round(steps))} steps in ${Math.round(elapsedMs / 1000)} s. Ctrl-C stops.`,
  );
}

async function printRows(count: number, rowAt: (row: number) => string): Promise<void> {
  for (let first = 0; first < count; first += ROWS_AT_ONCE) {
    await print(
      Array.from({ length: Math.min(ROWS_AT_ONCE, count - first) }, (_, row) =>
        rowAt(first + row),
      ).join("\n"),
    );
  }
}

type Table = ValueTable | PairTable;

function entryAsText({ of }: Table, entry: number): string {
  return of === "values" ? `${entry}` : (OUTCOMES.at(entry) ?? "");
}

/** A table of heaps is wrapped at a multiple of the period where that fits, so that the pattern lines up. */
function printGrid(table: Table): Promise<void> {
  const entries = "grid" in table ? Int32Array.from(table.grid.flat()) : table.values;
  const period =
    "pattern" in table && "period" in table.pattern && table.pattern.period <= WIDEST_ROW
      ? table.pattern.period
      : USUAL_ROW;
  const width =
    "grid" in table
      ? entries.length / table.grid.length
      : period * Math.ceil(USUAL_ROW / period / 2);
  const [step, lastLabel] = "grid" in table ? [1, table.grid.length] : [width, entries.length];
  const digits = `${entries.reduce((a, b) => Math.max(a, b))}`.length;
  const cellOf = (entry: number): string =>
    table.of === "values"
      ? `${entry}`.padStart(digits)
      : entryAsText(table, entry).charAt(0).toUpperCase();
  return printRows(Math.ceil(entries.length / width), (row) => {
    const cells = Array.from(entries.subarray(row * width, (row + 1) * width), cellOf);
    return `${`${row * step}`.padStart(`${lastLabel}`.length)}: ${cells.join(" ")}`;
  });
}

async function printCsv(table: Table): Promise<void> {
  await print(`${"grid" in table ? "a,b" : "n"},${table.of === "values" ? "value" : "outcome"}`);
  if ("values" in table)
    return printRows(
      table.values.length,
      (size) => `${size},${entryAsText(table, table.values[size] ?? 0)}`,
    );
  for (const [a, row] of table.grid.entries())
    await printRows(row.length, (b) => `${a},${b},${entryAsText(table, row[b] ?? 0)}`);
}

function legendOf(table: Table): string[] {
  const letters = `The player to move wins at W${table.counts.drawn > 0 ? ", draws at D" : ""} and loses at L.`;
  return [
    ...("grid" in table ? ["Each line is one a, and b runs across from 0."] : []),
    ...(table.of === "outcomes" ? [letters] : []),
  ];
}

export async function printTable(
  words: readonly string[],
  { json, csv, losing }: TableFlags,
): Promise<void> {
  const setup = setupFrom(words);
  const stop = timedStop(performance, {
    progress: { everyMs: PROGRESS_MS, report: reportProgress },
  });
  const made = isPairSetup(setup) ? pairTableOf(setup, stop) : tableOf(setup, stop);
  if (!made.ok) {
    process.exitCode = 1;
    return json ? print(JSON.stringify({ error: made.error })) : console.error(made.error.message);
  }
  const table: Table = made.value;
  if (json) {
    const lists = {
      ...("values" in table && { values: Array.from(table.values) }),
      ...(losing && { losing: [...losingIn(table)] }),
    };
    return print(JSON.stringify({ ...table, ...lists }));
  }
  const explanation = "explanation" in table ? [table.explanation] : [];
  if (!csv && !losing) {
    await printGrid(table);
    return print(`\n${table.summary}\n${[...legendOf(table), ...explanation].join(" ")}`);
  }
  const positions = losingIn(table);
  await (csv ? printCsv(table) : printRows(table.counts.losing, () => positions.next().value));
  console.error([table.summary, ...explanation].join("\n"));
}
