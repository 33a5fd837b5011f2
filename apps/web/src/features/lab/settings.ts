import type { Source } from "@/data/solver/lab-source";
import { FIRST_PROBLEM, type KnownProblem } from "./problems";

export const WIDEST_TABLE = 400;

const SIZES = {
  table: { usual: 1_000, most: 10_000_000 },
  /** Whole positions are searched, and their number grows as the partitions of the heap do. */
  misereSplits: { usual: 24, most: 10_000_000 },
  grid: { usual: 30, most: 120 },
} as const;

/** All that the lab's address holds. */
export interface Settings {
  readonly rule: string;
  readonly to?: number | undefined;
  readonly wrap?: number | undefined;
  readonly guess: string;
  readonly start: string;
  readonly misere: boolean;
}

export function settingsFor({ rule, start, misere = false }: KnownProblem): Settings {
  return { rule, guess: "", start, misere };
}

export function readSettings(query: URLSearchParams): Settings {
  const number = (name: string, most: number): number | undefined =>
    /^[1-9]\d*$/.test(query.get(name) ?? "") ? Math.min(Number(query.get(name)), most) : undefined;
  return {
    rule: query.get("rule") ?? FIRST_PROBLEM.rule,
    to: number("to", SIZES.table.most),
    wrap: number("wrap", WIDEST_TABLE),
    guess: query.get("guess") ?? "",
    start: query.get("start") ?? FIRST_PROBLEM.start,
    misere: query.get("misere") === "1",
  };
}

export function labLink({ rule, to, wrap, guess, start, misere }: Settings): string {
  const given = Object.entries({ rule, to, wrap, guess, start, misere: Number(misere) }).flatMap(
    ([name, value]) => (value ? [[name, `${value}`]] : []),
  );
  return `/lab?${new URLSearchParams(given)}`;
}

/** Where the rule's table ends, and where it may. */
export function tableSize(
  source: Source | undefined,
  { to, misere }: Settings,
): { last: number; most: number } {
  const kind =
    source?.table === "pair" ? "grid" : misere && source?.splits ? "misereSplits" : "table";
  const { usual, most } = SIZES[kind];
  return { last: to !== undefined && to <= most ? to : usual, most };
}
