import type { Contender } from "../contenders/contender";
import { lastmove } from "../contenders/lastmove";
import { relay } from "../contenders/relay";
import type { Server } from "../process/server";
import type { Stage } from "../process/stage";
import type { Column, Figures, Report } from "../report/table";
import { cycle } from "../waiting";

export interface Run {
  readonly stage: Stage;
  readonly contenders: readonly Contender[];
  readonly rounds: number;
  /** Sizes that only show that everything works. */
  readonly quick: boolean;
}

export type Scenario = (run: Run) => Promise<Report>;

/** Tries every subject in each round, starting one later each time, so that drift favours none. */
export async function interleave<Subject extends { readonly name: string }>(
  rounds: number,
  subjects: readonly Subject[],
  trial: (subject: Subject) => Promise<Figures>,
): Promise<Column[]> {
  const entries = subjects.map((subject) => ({ subject, found: [] as Figures[] }));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      const { subject, found } = cycle(entries, round + turn);
      found.push(await trial(subject));
    }
  }
  return entries.map(({ subject, found }) => ({ name: subject.name, rounds: found }));
}

interface Contest {
  readonly title: string;
  readonly target: { readonly row: string; readonly ratio: number };
  trial(contender: Contender, server: Server): Promise<Figures>;
}

/** The contenders against the relay, each trial on a new server. */
export async function contest(run: Run, { title, target, trial }: Contest): Promise<Report> {
  for (const contender of run.contenders) contender.prepare?.();
  const columns = await interleave(run.rounds, run.contenders, (contender) =>
    run.stage.withServer(contender, (server) => trial(contender, server)),
  );
  return { title, columns, baseline: relay.name, target: { ...target, column: lastmove.name } };
}
