import { Budget, ifInReach } from "../../base/budget";
import { mapLazily } from "../../base/iterables";
import { RecentCache } from "../../base/recent-cache";
import type { Heaps } from "../../families/heaps";
import type { Split, SplitRule } from "../../families/splitting";
import { type SplittingReason, sample } from "../../reasons/reasons";
import type { Rules } from "../../rules/rules";
import type { Analysis, HeapTable, Solver } from "../analysis";
import { componentsByRules, eachHeap } from "../components";
import { addValues } from "../nim-sum";
import { resultsWith } from "./results";
import { SplitTable } from "./table";

/** A reason looks this far for a period, which costs next to nothing. */
const HEAPS_FOR_A_REASON = 256;
/** How far, and at what cost, a table looks beyond its last heap for a period. */
const HEAPS_FOR_A_TABLE = 20_000;
const STEPS_FOR_A_TABLE = 2_000_000;
const VALUES_SHOWN = 36;

const tables = new RecentCache<SplitTable>();

function tableOf(rule: SplitRule): SplitTable {
  return tables.get(JSON.stringify(rule), () => new SplitTable(rule));
}

export function tabulateSplitting(rule: SplitRule, last: number, budget: Budget): HeapTable {
  const table = tableOf(rule);
  table.extend(last, budget);
  if (!rule.unequal && table.prove() === undefined) {
    ifInReach(() => table.extend(HEAPS_FOR_A_TABLE, budget.share(STEPS_FOR_A_TABLE)));
  }
  const values = new Uint16Array(last + 1).map((_, size) => {
    budget.spend(1);
    return table.grundyOf(BigInt(size), budget);
  });
  return { values, proved: table.prove() };
}

function splittingReason(
  table: SplitTable,
  heaps: readonly bigint[],
  move: Split | undefined,
): SplittingReason {
  const budget = new Budget();
  table.extend(HEAPS_FOR_A_REASON, budget);
  const valued = (size: bigint): SplittingReason["heaps"][number] => ({
    size: `${size}`,
    value: table.grundyOf(size, budget),
  });
  const { shown, omitted } = sample(heaps.filter((size) => size > 0n));
  return {
    kind: "splitting",
    heaps: shown.map(valued),
    omitted,
    values: Array.from({ length: VALUES_SHOWN }, (_, size) => valued(BigInt(size)).value),
    ...(table.cycle && { cycle: table.cycle }),
    ...(move && move.into.length === 2 && { pieces: move.into.map(valued) }),
  };
}

/** Sprague–Grundy, where the two pieces of a split are worth the nim-sum of their values. */
export function analyseSplitting(
  rule: SplitRule,
  heaps: readonly bigint[],
  budget: Budget,
): Analysis<Split> {
  const table = tableOf(rule);
  budget.spend(heaps.length);
  const sum = addValues<Split>(
    {
      values: heaps.map((size) => BigInt(table.grundyOf(size, budget))),
      movesIn: (heap, value, share) =>
        mapLazily(
          () => resultsWith(rule, table, heaps[heap] ?? 0n, Number(value), share),
          (into) => ({ heap, into }),
        ),
    },
    false,
  );
  return {
    ...sum.analysis,
    reasons() {
      const source = splittingReason(table, heaps, sum.example());
      return source.heaps.length === 1 ? [source] : [source, sum.reason("values")];
    },
  };
}

export function splittingSolver<State extends Heaps>(
  rules: Rules<State, Split>,
  ruleOf: (state: State) => SplitRule,
): Solver<State, Split> {
  return {
    rules,
    analyse: (state, budget) => analyseSplitting(ruleOf(state), state.heaps, budget),
    components: componentsByRules(rules, eachHeap),
    tabulate: (state, last, budget) => tabulateSplitting(ruleOf(state), last, budget),
  };
}
