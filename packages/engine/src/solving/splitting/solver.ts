import { Budget, ifInReach } from "../../base/budget";
import { mapLazily } from "../../base/iterables";
import { RecentCache } from "../../base/recent-cache";
import type { Heaps } from "../../families/heaps";
import { largestSmallerPiece, type Split, type SplitRule } from "../../families/splitting";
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
const LARGEST_VALUED_UNASKED = 500_000n;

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

/**
 * A lone heap is won by a split into two pieces of equal value. One is nearly always found close to the
 * middle, so only half the table is needed. Undefined if there is none, which takes the whole table to see.
 */
function byEqualPieces(
  rule: SplitRule,
  heaps: readonly bigint[],
  heap: number,
  budget: Budget,
): Analysis<Split> | undefined {
  const [table, size] = [tableOf(rule), heaps[heap] ?? 0n];
  function* splits(from: bigint, share: Budget): Generator<Split> {
    for (let piece = from; piece > 0n; piece--) {
      share.spend(1);
      if (table.grundyOf(size - piece, share) === table.grundyOf(piece, share))
        yield { heap, into: [piece, size - piece] };
    }
  }
  const [first] = splits(largestSmallerPiece(rule, size), budget);
  if (first === undefined) return undefined;
  const valued = (share: Budget): Analysis<Split> => byValues(rule, heaps, share);
  return {
    outcome: "win",
    findGrundy: (share) => BigInt(table.grundyOf(size, share)),
    *winningMoves(share) {
      yield first;
      yield* splits((first.into[0] ?? 0n) - 1n, share);
    },
    movesTo: (value, share) => valued(share).movesTo?.(value, share) ?? [],
    reasons: () => [splittingReason(table, table.reaches(size) ? heaps : [], first)],
  };
}

export function analyseSplitting(
  rule: SplitRule,
  heaps: readonly bigint[],
  budget: Budget,
): Analysis<Split> {
  const heap = heaps.findIndex((size) => size > 0n);
  const size = heaps[heap] ?? 0n;
  const onlySplits = rule.unequal && rule.digits.length === 1;
  const isWorthHalving =
    onlySplits && size > LARGEST_VALUED_UNASKED && heaps.findLastIndex((one) => one > 0n) === heap;
  return (
    (isWorthHalving && byEqualPieces(rule, heaps, heap, budget)) || byValues(rule, heaps, budget)
  );
}

/** Sprague–Grundy, where the two pieces of a split are worth the nim-sum of their values. */
function byValues(rule: SplitRule, heaps: readonly bigint[], budget: Budget): Analysis<Split> {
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
