/** The lab's work. It runs in the solver's worker; the page imports only its types. */
import type { Result } from "@lastmove/engine";
import {
  type Judgement,
  judgeGuess,
  losingIn,
  type PairTable,
  pairTableOf,
  type Stop,
  tableOf,
  type ValueTable,
} from "@lastmove/engine/solver";
import { readSource, tableEnd } from "./lab-source";

export interface Experiment {
  readonly text: string;
  readonly misere: boolean;
  readonly last: number;
}

type Table = ValueTable | PairTable;

/** `losing` has every losing position, one to a line. */
export type LabResult = Table & { readonly losing: string };

function tabulate({ text, misere, last }: Experiment, stop: Stop): Result<Table> {
  const source = readSource(text, misere);
  if (!source.ok) return source;
  const setup = source.value.setupAt(tableEnd(source.value, last));
  return source.value.table === "pair" ? pairTableOf(setup, stop) : tableOf(setup, stop);
}

export function runExperiment(experiment: Experiment, stop: Stop): Result<LabResult> {
  const table = tabulate(experiment, stop);
  if (!table.ok) return table;
  return { ok: true, value: { ...table.value, losing: [...losingIn(table.value)].join("\n") } };
}

function* casesIn(table: Table): Generator<[number[], number]> {
  if ("values" in table) for (const [size, value] of table.values.entries()) yield [[size], value];
  else
    for (const [a, row] of table.grid.entries())
      for (const [b, value] of row.entries()) yield [[a, b], value];
}

export function tryGuess(experiment: Experiment, guess: string, stop: Stop): Result<Judgement> {
  const source = readSource(experiment.text, experiment.misere);
  if (!source.ok) return source;
  const table = tabulate(experiment, stop);
  if (!table.ok) return table;
  return judgeGuess(guess, source.value.names, casesIn(table.value), table.value.of);
}
