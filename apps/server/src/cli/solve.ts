import type { Result } from "@lastmove/engine";
import { solve, timedStop, type Verdict } from "@lastmove/engine/solver";
import { linesOf } from "./lines";
import { print, setupFrom } from "./terminal";
import { verdictAsText } from "./verdict-text";

export interface SolveFlags {
  readonly json?: boolean;
  readonly grundy?: boolean;
  readonly budget: number;
}

/** Blank, a comment, or a spreadsheet's empty row. */
const NOTHING_TO_SOLVE = /^[\s,;"\p{Cf}]*(#|$)/u;

export async function solveAll(words: readonly string[], flags: SolveFlags): Promise<void> {
  if (words.length > 0) return report(solveInTime(setupFrom(words), flags), flags);

  if (process.stdin.isTTY) console.error('Type a setup on each line, such as "nim 3 4 5".');
  let line = 0;
  for await (const text of linesOf(process.stdin)) {
    line++;
    if (!NOTHING_TO_SOLVE.test(text)) await report(solveInTime(text, flags), flags, line);
  }
}

function solveInTime(setup: string, { grundy, budget }: SolveFlags): Result<Verdict> {
  return solve(setup, { grundy, stop: timedStop(performance, { seconds: budget }) });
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
