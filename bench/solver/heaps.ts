/** `npm run bench:solver`. Each figure is the median of several runs, each in a fresh process. */
import { execFileSync } from "node:child_process";
import { unwrap } from "@lastmove/engine";
import { solve, tableOf } from "@lastmove/engine/solver";

const RUNS = 5;
const HUNDRED_AMOUNTS = Array.from({ length: 100 }, (_, k) => 1 + k * k);

/** What a contest programmer would write: a table, and a mark for each value that a move reaches. */
function byHand(
  last: number,
  markMoves: (n: number, values: Int32Array, seen: Int32Array) => void,
): Int32Array {
  const values = new Int32Array(last + 1);
  const seen = new Int32Array(1 << 16);
  for (let n = 1; n <= last; n++) {
    markMoves(n, values, seen);
    let least = 0;
    while (seen[least] === n) least++;
    values[n] = least;
  }
  return values;
}

function interpreted(rule: string, last: number): Int32Array {
  return unwrap(tableOf(`custom ${last} rule="${rule}"`)).values;
}

const CASES: Readonly<Record<string, () => unknown>> = {
  "10^6 heaps, 100 amounts": () =>
    unwrap(tableOf(`subtraction 1000000 take=${HUNDRED_AMOUNTS}`)).values,
  "proof of 0.16": () => unwrap(solve("octal 10^18 code=0.16", { brief: true })).grundy,
  "Divide rule at 10^18": () =>
    unwrap(solve('custom 10^18 rule="n -> n / k for k in 2..6"')).grundy,
  "squares, interpreted": () => interpreted("n -> n - k*k for k in 1..isqrt(n)", 200_000),
  "squares, by hand": () =>
    byHand(200_000, (n, values, seen) => {
      for (let k = 1; k * k <= n; k++) seen[values[n - k * k] ?? 0] = n;
    }),
  // With a plain n as the end of the range it would be recognised, and not interpreted.
  "Grundy's game, interpreted": () =>
    interpreted("n -> a | n - a for a in 1..isqrt(n*n)-1 if 2*a != n", 10_000),
  "Grundy's game, by hand": () =>
    byHand(10_000, (n, values, seen) => {
      for (let a = 1; a < n; a++)
        if (2 * a !== n) seen[(values[a] ?? 0) ^ (values[n - a] ?? 0)] = n;
    }),
};

function measure(name: string): { ms: number; answer: string } {
  const runs: { ms: number; answer: string }[] = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [process.argv[1] ?? "", name], { encoding: "utf8" })),
  );
  return runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1] ?? { ms: 0, answer: "" };
}

const asked = CASES[process.argv[2] ?? ""];
if (asked !== undefined) {
  const start = performance.now();
  const result = asked();
  const ms = performance.now() - start;
  const answer =
    result instanceof Int32Array
      ? `checksum ${result.reduce((sum, value) => Math.imul(sum, 31) + value)}`
      : `value ${result}`;
  console.log(JSON.stringify({ ms, answer }));
} else {
  let previous = { ms: 0, answer: "" };
  for (const name of Object.keys(CASES)) {
    const now = measure(name);
    const isTwin = name.endsWith("by hand");
    if (isTwin && now.answer !== previous.answer)
      throw new Error(`The two ways disagree on ${name}.`);
    console.log(
      `${name.padEnd(28)}${now.ms.toFixed(0).padStart(6)} ms  ${isTwin ? `ratio ${(previous.ms / now.ms).toFixed(1)}` : now.answer}`,
    );
    previous = now;
  }
}
