/** `npm run bench:cram -- [board...] [--rounds N] [--plain-rounds N] [--seconds N] [--mebibytes N]` */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { count, figure } from "../../server/report/statistics";
import { finished, type Measured, report } from "./report";
import type { Limits, Method, Trial } from "./trial";

/** Source: https://github.com/beling/impartial-games */
const PUBLISHED: ReadonlyMap<string, number> = new Map([
  ["5x5", 0],
  ["4x7", 3],
  ["5x6", 2],
  ["5x7", 1],
  ["5x8", 1],
]);
const TRIAL = fileURLToPath(new URL("trial.js", import.meta.url));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    "plain-rounds": { type: "string", default: "3" },
    seconds: { type: "string", default: "60" },
    mebibytes: { type: "string", default: "4096" },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(name: keyof typeof flags): number {
  const text = flags[name];
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${name} takes a whole number from 1.`);
}

const rounds: Record<Method, number> = {
  solver: wholeNumber("rounds"),
  compiled: wholeNumber("rounds"),
  plain: wholeNumber("plain-rounds"),
};
const limits: Limits = { seconds: wholeNumber("seconds"), mebibytes: wholeNumber("mebibytes") };

function trial(method: Method, board: string): Trial {
  const heap = `--max-old-space-size=${2 * limits.mebibytes}`;
  const task = JSON.stringify([method, board, limits]);
  return JSON.parse(execFileSync(process.execPath, [heap, TRIAL, task], { encoding: "utf8" }));
}

/** The methods take turns, so that all meet the same load. One that is cut off is not run again. */
function measure(board: string): Measured {
  const published = PUBLISHED.get(board) ?? refuse(`The boards are ${[...PUBLISHED.keys()]}.`);
  const trials: Record<Method, Trial[]> = { solver: [], compiled: [], plain: [] };
  for (let round = 0; round < Math.max(rounds.solver, rounds.plain); round++) {
    for (const method of ["solver", "compiled", "plain"] as const) {
      if (round >= rounds[method] || !finished(trials[method])) continue;
      console.error(`${board}, ${method}, round ${round + 1}`);
      trials[method].push(trial(method, board));
    }
  }
  return { board, published, ...trials };
}

function agrees({ published, solver, compiled, plain }: Measured): boolean {
  return [...solver, ...compiled, ...plain].every(
    ({ value }) => value === undefined || value === published,
  );
}

console.log(
  `- ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}, Node ${process.version}; load average ${figure(loadavg()[0] ?? 0)} at the start
- Runs, each in a fresh process: ${rounds.solver} of the solver, ${rounds.plain} of the plain search
- Every table starts empty; "compiled" is the solver after a warm-up of the JIT compiler
- A search is cut off at ${limits.seconds} s or ${count(limits.mebibytes)} MiB, and then not repeated\n`,
);
const boards = (positionals.length > 0 ? positionals : [...PUBLISHED.keys()]).map(measure);
console.log(report(boards));
if (boards.every(agrees)) {
  console.log("Every value found is the published one.");
} else {
  console.error("A value differs from the published one.");
  process.exitCode = 1;
}
