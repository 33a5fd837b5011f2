import { parseArgs } from "node:util";
import { boardgame } from "./contenders/boardgame";
import type { Contender } from "./contenders/contender";
import { lastmove } from "./contenders/lastmove";
import { relay } from "./contenders/relay";
import { NUISANCES } from "./load/nuisances";
import { fromRoot } from "./paths";
import { PROFILES } from "./process/stage";
import { arena } from "./scenarios/arena";
import { bots } from "./scenarios/bots";
import { bystandersOf } from "./scenarios/bystanders";
import { capacity } from "./scenarios/capacity";
import { latency } from "./scenarios/latency";
import { longMatch } from "./scenarios/long-match";
import { memory } from "./scenarios/memory";
import { moves } from "./scenarios/moves";
import { idleNode, nodes } from "./scenarios/nodes";
import type { Scenario } from "./scenarios/scenario";
import { spectators } from "./scenarios/spectators";
import { store } from "./scenarios/store";
import { term } from "./scenarios/term";

interface NamedScenario {
  readonly name: string;
  readonly run: Scenario;
}

const SCENARIOS: readonly NamedScenario[] = [
  { name: "moves", run: moves },
  { name: "latency", run: latency },
  { name: "spectators", run: spectators },
  { name: "memory", run: memory },
  { name: "capacity", run: capacity },
  { name: "nodes", run: nodes },
  { name: "idle-node", run: idleNode },
  { name: "long-match", run: longMatch },
  { name: "store", run: store },
  { name: "bots", run: bots },
  { name: "arena", run: arena },
  { name: "term", run: term },
  ...NUISANCES.map((nuisance) => ({ name: nuisance.name, run: bystandersOf(nuisance) })),
];
const CONTENDERS: readonly Contender[] = [relay, boardgame, lastmove];
const ROUNDS = { usual: 3, most: 50 };

const namesOf = (choices: readonly { name: string }[]): string =>
  choices.map(({ name }) => name).join(", ");

export const USAGE = `npm run bench -- [scenario...] [flags]

Scenarios: ${namesOf(SCENARIOS)}

  --rounds N        How many times to take each figure (${ROUNDS.usual})
  --contenders A,B  Some of ${namesOf(CONTENDERS)}, where servers are compared
  --quick           One small round, to see that everything works
  --profile         Write CPU profiles of Lastmove's measured phases to ${PROFILES}/
  --data DIR        Where the stores go for the run, on a real disk (bench/scratch/)`;

export interface Options {
  readonly scenarios: readonly NamedScenario[];
  readonly contenders: readonly Contender[];
  readonly rounds: number;
  readonly quick: boolean;
  readonly profile: boolean;
  readonly data: string;
  readonly help: boolean;
}

/** All of the choices, if none is named. */
function chosen<Choice extends { name: string }>(
  choices: readonly Choice[],
  names: readonly string[],
): Choice[] {
  const unknown = names.find((name) => !choices.some((choice) => choice.name === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${namesOf(choices)}.`);
  return choices.filter(({ name }) => names.length === 0 || names.includes(name));
}

export function readOptions(): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string" },
      contenders: { type: "string" },
      quick: { type: "boolean", default: false },
      profile: { type: "boolean", default: false },
      data: { type: "string", default: fromRoot("bench/scratch") },
      help: { type: "boolean", default: false },
    },
  });
  const rounds = Number(values.rounds ?? (values.quick ? 1 : ROUNDS.usual));
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > ROUNDS.most)
    throw new Error(`--rounds takes a whole number from 1 to ${ROUNDS.most}.`);
  return {
    ...values,
    rounds,
    scenarios: chosen(SCENARIOS, positionals),
    contenders: chosen(CONTENDERS, values.contenders?.split(",") ?? []),
  };
}
