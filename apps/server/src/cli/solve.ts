import { counted, fail, figure, type Result, readSetup } from "@lastmove/engine";
import { solve, timedStop, type Verdict } from "@lastmove/engine/solver";
import { linesOf } from "./lines";
import { holdsNothing, readRow } from "./rows";
import { print, setupFrom } from "./terminal";
import { verdictAsText } from "./verdict-text";

export interface SolveFlags {
  readonly json?: boolean;
  readonly grundy?: boolean;
  readonly brief?: boolean;
  readonly budget: number;
  /** The setup given is a game and its options, and each line of input is a position of it. */
  readonly each?: boolean;
  readonly columns?: boolean;
}

/** How a zip archive starts, and so an .xlsx or .ods file. */
const WORKBOOK = "PK\x03\x04";

export async function solveAll(words: readonly string[], flags: SolveFlags): Promise<void> {
  const setup = setupFrom(words);
  if (words.length > 0 && !flags.each) return report(solveInTime(setup, flags), flags);

  if (process.stdin.isTTY)
    console.error(`Type ${setup ? "a position" : 'a setup, such as "nim 3 4 5",'} on each line.`);
  let line = 0;
  const refused: number[] = [];
  for await (const row of linesOf(process.stdin)) {
    if (++line === 1 && row.startsWith(WORKBOOK))
      return report(fail("invalid", "This is a workbook or an archive. Save it as CSV."), flags);
    if (holdsNothing(row, flags.each)) continue;
    const verdict = solveRow(row, setup, flags);
    if (!verdict.ok) refused.push(line);
    await report(verdict, flags, line);
  }
  // Among thousands of answers, a refusal is easy to miss.
  const [first] = refused;
  if (first !== undefined && line > 1)
    console.error(
      `Refused ${figure(refused.length)} of ${counted(line, "line")}, starting with line ${first}.`,
    );
}

function solveRow(row: string, game: string, flags: SolveFlags): Result<Verdict> {
  // The position goes last, since a comment after it would swallow the options.
  const setupAt = (position: string): string => `${game} ${position}`.trim();
  const text = readRow(row, flags.columns ?? false);
  if (!text.ok) return text;
  const verdict = solveInTime(setupAt(text.value), flags);
  if (verdict.ok) return verdict;

  const asColumns = readRow(row, true);
  const { code, message } = verdict.error;
  return asColumns.ok && asColumns.value !== text.value && readSetup(setupAt(asColumns.value)).ok
    ? fail(code, `${message} If the row is a spreadsheet's cells, add --columns.`)
    : verdict;
}

function solveInTime(setup: string, { grundy, brief, budget }: SolveFlags): Result<Verdict> {
  return solve(setup, { grundy, brief, stop: timedStop(performance, { seconds: budget }) });
}

async function report(
  verdict: Result<Verdict>,
  { json }: SolveFlags,
  line?: number,
): Promise<void> {
  if (verdict.ok) {
    return print(
      json ? JSON.stringify(verdict.value) : verdictAsText(verdict.value) + (line ? "\n" : ""),
    );
  }
  process.exitCode = 1;
  if (json) return print(JSON.stringify({ error: verdict.error, line }));
  console.error(`${line ? `Line ${line}: ` : ""}${verdict.error.message}`);
}
