import { figure, median, spread } from "../../server/report/statistics";
import type { Trial } from "./trial";

const LEAST_RATIO = 100;
/** What `lastmove solve` allows a position unless told otherwise. */
const BUDGET = { board: "5x7", ms: 10_000 };

export interface Measured {
  readonly board: string;
  readonly published: number;
  readonly solver: readonly Trial[];
  readonly compiled: readonly Trial[];
  readonly plain: readonly Trial[];
}

type Quantity = Exclude<keyof Trial, "value">;

export const finished = (trials: readonly Trial[]): boolean =>
  trials.every(({ value }) => value !== undefined);

const all = (trials: readonly Trial[], quantity: Quantity): number[] =>
  trials.map((trial) => trial[quantity]);

const ratioOf = (plain: readonly Trial[], solver: readonly Trial[], quantity: Quantity): number =>
  median(all(plain, quantity)) / median(all(solver, quantity));

function table(title: string, head: readonly string[], body: readonly string[][]): string {
  const lines = [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`);
  return `## ${title}\n\n${lines.join("\n")}\n`;
}

function cell(trials: readonly Trial[], quantity: Quantity): string {
  return `${finished(trials) ? "" : "not finished at "}${spread(all(trials, quantity))}`;
}

function times(title: string, boards: readonly Measured[], quantity: Quantity): string {
  const body = boards.map(({ board, solver, compiled, plain }) => [
    board,
    ...[solver, compiled, plain].map((trials) => cell(trials, quantity)),
    ...[solver, compiled].map((trials) =>
      finished(trials)
        ? `${finished(plain) ? "" : "over "}${figure(ratioOf(plain, trials, quantity))}×`
        : "",
    ),
  ]);
  const head = ["board", "solver", "compiled", "plain", "plain ÷ solver", "plain ÷ compiled"];
  return table(title, head, body);
}

function valuesAndMemory(boards: readonly Measured[]): string {
  const found = (trials: readonly Trial[]): string =>
    [...new Set(trials.map(({ value }) => value ?? "not finished"))].join(", ");
  return table(
    "Values, and the peak memory of the process",
    ["board", "published", "solver", "plain", "solver, MiB", "plain, MiB"],
    boards.map(({ board, published, solver, plain }) => [
      board,
      `${published}`,
      found(solver),
      found(plain),
      cell(solver, "peakMebibytes"),
      cell(plain, "peakMebibytes"),
    ]),
  );
}

function targets({ board, solver, plain }: Measured): string[] {
  const judge = (target: string, holds: boolean): string =>
    `Target for ${board}: ${target}, ${holds && finished(solver) ? "met" : "missed"}.`;
  const isAhead = ratioOf(plain, solver, "cpuMs") >= LEAST_RATIO;
  const isInBudget = Math.max(...all(solver, "wallMs")) < BUDGET.ms;
  return [
    ...(finished(plain) ? [judge(`at least ${LEAST_RATIO}× ahead in CPU time`, isAhead)] : []),
    ...(board === BUDGET.board
      ? [judge(`every run within ${BUDGET.ms / 1000} s`, isInBudget)]
      : []),
  ];
}

export function report(boards: readonly Measured[]): string {
  return [
    times("CPU time of all threads, ms: median (least–greatest)", boards, "cpuMs"),
    times("Elapsed time, ms", boards, "wallMs"),
    valuesAndMemory(boards),
    ...boards.flatMap(targets),
  ].join("\n");
}
