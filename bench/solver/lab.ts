/** `npm run bench:lab`. Each figure is the median CPU time of several runs, each in a fresh process. */
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync } from "esbuild";

type Engine = typeof import("@lastmove/engine/solver");

interface Run {
  readonly ms: number;
  readonly megabytes: number;
  readonly answer: string;
}

const RUNS = Number(process.env.RUNS ?? 3);
const RELEASE = process.env.RELEASE ?? "9ee66b3";
const BUDGET_SECONDS = 10;
const ROW = Array.from({ length: 1_000 }, (_, at) => (at * at * 7_919 + 13 * at) % 100_003);
const WYTHOFF =
  "(a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..min(a,b)";

/** Solved briefly, under the default budget. */
const PROBLEMS: Readonly<Record<string, string>> = {
  "odd divisors, 999999999":
    'custom 999999999 rule="n -> n/d for d in divisors(n) if d>1 and d%2==1; n -> n-1 if n>1"',
  "race to 160 with 1 to 20":
    'custom (20,0,160) rule="(m,u,t) -> (m,u+2^(k-1),max(0,t-k)) for k in 1..m if t>0 and u/2^(k-1)%2==0"',
  "1, 3 or 4 with an if, 10^18": 'custom 10^18 rule="n -> n - k for k in {1,3,4} if k <= n"',
  "grundy 1000000": "grundy 1000000",
  "either end of 1,000": `custom (${ROW}) rule="(a, ...r) -> r score a; (...r, a) -> r score a"`,
};

/** Rules that the release solved too. A full verdict is timed, or a table. */
const OLD_RULES: Readonly<Record<string, string>> = {
  "Divide, 10^30": 'custom 10^30 rule="n -> n / k for k in 2..6"',
  "squares, 50000": 'custom 50000 rule="n -> n - k*k for k in 1..isqrt(n)"',
  "squares, table to 100000": 'table custom 100000 rule="n -> n - k*k for k in 1..isqrt(n)"',
  "digits, 300000": 'custom 300000 rule="n -> n - d for d in digits(n) if d > 0"',
  "splits, table to 5000": 'table custom 5000 rule="n -> a | n - a for a in 1..n-1 if a % 3 > 0"',
  "Wythoff, (100,160)": `custom (100,160) rule="${WYTHOFF}"`,
  "no repeats, (50000,0)":
    'custom (50000,0) rule="(n, last) -> (n - k, k) for k in 1..4 if k != last"',
  "misère, three heaps": 'custom 60 70 80 rule="n -> n - k*k for k in 1..isqrt(n)" misere',
  "octal 0.16, 10^18": "octal 10^18 code=0.16",
};

function isAsked(name: string): boolean {
  return new RegExp(process.env.ONLY ?? "").test(name);
}

function answerOf({ solve, tableOf, timedStop }: Engine, name: string): string {
  const problem = PROBLEMS[name];
  const setup = problem ?? OLD_RULES[name] ?? "";
  if (setup.startsWith("table ")) {
    const table = tableOf(setup.slice("table ".length));
    return table.ok
      ? `checksum ${table.value.values.reduce((sum, value) => Math.imul(sum, 31) + value)}`
      : table.error.message;
  }
  const verdict = solve(
    setup,
    problem ? { brief: true, stop: timedStop(performance, { seconds: BUDGET_SECONDS }) } : {},
  );
  if (!verdict.ok) return verdict.error.message;
  const { outcome, margin, grundy } = verdict.value;
  return [outcome, margin && `margin ${margin}`, grundy && `value ${grundy}`]
    .filter(Boolean)
    .join(", ");
}

function bundle(sources: string, outfile: string): string {
  buildSync({
    entryPoints: [`${sources}/packages/engine/src/solver.ts`],
    bundle: true,
    format: "esm",
    outfile,
    logLevel: "error",
  });
  return resolve(outfile);
}

/** The engines take turns, so that a busy moment falls on both. */
function measure(name: string, engines: readonly string[]): Run[] {
  const once = (engine: string): Run =>
    JSON.parse(
      execFileSync(process.execPath, [process.argv[1] ?? "", engine, name], { encoding: "utf8" }),
    );
  const rounds = Array.from({ length: RUNS }, () => engines.map(once));
  return engines.flatMap(
    (_, at) =>
      rounds.flatMap((round) => round[at] ?? []).sort((a, b) => a.ms - b.ms)[RUNS >> 1] ?? [],
  );
}

function report(): void {
  mkdirSync("bench/dist/release", { recursive: true });
  execSync(`git archive ${RELEASE} packages/engine/src | tar -x -C bench/dist/release`);
  const [today, release] = [
    bundle(".", "bench/dist/today.mjs"),
    bundle("bench/dist/release", "bench/dist/release.mjs"),
  ];
  const timed = ({ ms }: Run): string => `${ms.toFixed(0).padStart(7)} ms`;
  for (const name of Object.keys(PROBLEMS).filter(isAsked))
    for (const run of measure(name, [today]))
      console.log(
        `${name.padEnd(30)}${timed(run)}${run.megabytes.toFixed(0).padStart(6)} MB  ${run.answer}`,
      );
  console.log(`\nToday, ${RELEASE}, and their ratio`);
  for (const name of Object.keys(OLD_RULES).filter(isAsked)) {
    const [now, then] = measure(name, [today, release]);
    if (now === undefined || then === undefined) continue;
    const answer =
      now.answer === then.answer ? now.answer : `${now.answer}; before, ${then.answer}`;
    console.log(
      `${name.padEnd(30)}${timed(now)}${timed(then)}${(now.ms / then.ms).toFixed(2).padStart(6)}  ${answer}`,
    );
  }
}

const [, , enginePath, asked] = process.argv;
if (enginePath === undefined || asked === undefined) report();
else {
  const engine: Engine = await import(enginePath);
  const before = process.cpuUsage();
  const answer = answerOf(engine, asked);
  const { user, system } = process.cpuUsage(before);
  console.log(
    JSON.stringify({
      ms: (user + system) / 1000,
      megabytes: process.resourceUsage().maxRSS / 1024,
      answer,
    }),
  );
}
