/** `npm run bench:costliest`: what one setup or move can cost the server's event loop, and how soon a solver stops. */
import { execFileSync } from "node:child_process";
import { type Position, readMatchSetup, readSetup, unwrap } from "@lastmove/engine";
import { solve, timedStop, vetSetup } from "@lastmove/engine/solver";
import { COSTLY_MOVES, HUGE_SETUPS, PLAYABLE_SETUPS } from "./costliest-cases";

const RUNS = 9;
const BUDGET_SECONDS = 0.1;
const LONGEST_SETUP = 16_000;
const SHOWN = Number(process.env.SHOWN ?? 3);

type Row = readonly [label: string, figure: number];

const labelOf = (text: string): string => `${text.slice(0, 28)} … ${text.slice(-36)}`;

/** The least of the runs. A rule is compiled afresh in each run, since only the last few are kept. */
function milliseconds(work: () => unknown): number {
  const runs = Array.from({ length: RUNS }, () => {
    for (let other = 1; other <= 8; other++) readSetup(`custom 1 rule="n -> n - ${other}"`);
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...runs);
}

/** What the server does with a move when it has the position at hand. */
function move(position: Position, text: string): unknown {
  position.spell(text);
  const step = position.play(text);
  return step.ok && [step.value.limit(), step.value.position.ending, step.value.position.setup];
}

function movesIn(setup: string): Row[] {
  const position = unwrap(readMatchSetup(setup, LONGEST_SETUP));
  unwrap(vetSetup(position.setup));
  return [position.firstMove ?? "", ...COSTLY_MOVES].map((text) => [
    `${text.slice(0, 12)} in ${labelOf(setup)}`,
    milliseconds(() => move(position, text)),
  ]);
}

interface Stopping {
  readonly ms: number;
  readonly longestGap: number;
  readonly megabytes: number;
}

function solveBriefly(setup: string): Stopping {
  const stop = timedStop(performance, { seconds: BUDGET_SECONDS });
  const start = performance.now();
  let [last, longestGap] = [start, 0];
  const noteGap = (): void => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  };
  solve(setup, {
    stop(steps) {
      noteGap();
      return stop(steps);
    },
  });
  noteGap();
  return { ms: last - start, longestGap, megabytes: process.resourceUsage().maxRSS / 1024 };
}

function report(title: string, rows: Row[]): void {
  console.log(`${title}, the worst of ${rows.length}`);
  for (const [label, figure] of rows.sort((a, b) => b[1] - a[1]).slice(0, SHOWN))
    console.log(`${figure.toFixed(1).padStart(9)}  ${label}`);
}

function reading(setups: readonly string[]): Row[] {
  return setups.map((setup) => [
    labelOf(setup),
    milliseconds(() => readMatchSetup(setup, LONGEST_SETUP)),
  ]);
}

const [, script = "", only] = process.argv;
if (only !== undefined) console.log(JSON.stringify(solveBriefly(HUGE_SETUPS[Number(only)] ?? "")));
else {
  report("Judging a huge setup, ms", reading(HUGE_SETUPS));
  report("Accepting a setup, ms", reading(PLAYABLE_SETUPS));
  report("Judging a move, ms", PLAYABLE_SETUPS.flatMap(movesIn));
  const solved = HUGE_SETUPS.map((setup, at): [string, Stopping] => [
    labelOf(setup),
    JSON.parse(execFileSync(process.execPath, [script, `${at}`], { encoding: "utf8" })),
  ]);
  const column = (name: keyof Stopping): Row[] => solved.map(([label, run]) => [label, run[name]]);
  report(`Solving with a budget of ${BUDGET_SECONDS} s in a fresh process, ms`, column("ms"));
  report("Its longest time between looks at the budget, ms", column("longestGap"));
  report("Its peak memory, MB", column("megabytes"));
}
