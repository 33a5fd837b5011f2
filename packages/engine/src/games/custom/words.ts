import { listed } from "../../base/words";
import type { Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import { Receiver } from "../../language/moves";
import type { Whole } from "../../language/numbers";
import { byPart, type Part, type Row, writeBriefly } from "../../language/row";
import { lastMoveGoal } from "../../rules/rules";
import { MOST_STEPS_ON_BOARD } from "./moves";
import type { Custom, PartMove } from "./state";
import { type Places, type Way, waysTo } from "./ways";

const MOST_ENTRIES_NAMED = 4;
const MOST_PLACES_NAMED = 3;
/** A rule often keeps a total, or the two players' hands, at the front of its row. */
const LONGEST_HEAD = 2;

function named(entries: Pieces): string {
  return entries.length > MOST_ENTRIES_NAMED
    ? `${entries.length} entries`
    : `the ${listed(entries.map(writeBriefly), "and")}`;
}

/** A short tuple is taken whole, and any other row entry by entry. */
export function isLongOrOpen({ program }: Custom, { length }: Row): boolean {
  return length > MOST_ENTRIES_NAMED || !program.lengths.includes(length);
}

function differences(old: Pieces, now: Pieces): number[] {
  return [...now.keys()].filter((at) => byPart(old[at] ?? 0, now[at] ?? 0) !== 0);
}

/** A move that changes a few entries where they stand. */
function changeWords(before: Row, after: Row): string | undefined {
  const changes = differences(before.entries(), after.entries());
  if (changes.length === 0 || changes.length >= MOST_ENTRIES_NAMED) return undefined;
  const words = changes.map(
    (at) =>
      `the ${writeBriefly(before.at(at))} in place ${at + 1} into ${writeBriefly(after.at(at))}`,
  );
  return `turn ${listed(words, "and")}`;
}

/** What one way of a move does to the run from `from` up to `end`. `rest` ends the sentence. */
interface Telling {
  readonly verb: "take" | "replace";
  readonly from: number;
  readonly end: number;
  readonly rest: string;
}

/**
 * A move that takes one run out of a row, perhaps with a new head, or puts other entries in its stead.
 * The two rows alone cannot tell which entries went, since the rest may have changed to look like them.
 */
function tellRun(old: Pieces, now: Pieces, touched: Places): Telling | undefined {
  if (touched.length === old.length) return undefined;
  const end = (touched.at(-1) ?? -1) + 1;
  const taken = old.length - now.length;
  const from = end - taken;
  const head = now.slice(0, (differences(old.toSpliced(from, taken), now).at(-1) ?? -1) + 1);
  if (taken > 0 && touched.at(-taken) === from && head.length <= Math.min(from, LONGEST_HEAD)) {
    const begins = `, so that the row begins ${listed(head.map(writeBriefly), "and")}`;
    return { verb: "take", from, end, rest: head.length > 0 ? begins : "" };
  }
  const [first = end] = touched;
  const put = now.slice(first, Math.max(0, from));
  const isReplaced =
    end > first &&
    put.length > 0 &&
    put.length <= MOST_ENTRIES_NAMED &&
    differences(old.toSpliced(first, end - first, ...put), now).length === 0;
  return isReplaced && end - first === touched.length
    ? { verb: "replace", from: first, end, rest: ` with ${listed(put.map(writeBriefly), "and")}` }
    : undefined;
}

/** A move that takes a run, and leaves what lay on each side of it as a row of its own. */
function tellSplit(old: Pieces, one: Pieces, other: Pieces, touched: Places): Telling | undefined {
  const isInOrder = one.length === touched[0] && differences(old, one).length === 0;
  const [left, right] = isInOrder ? [one, other] : [other, one];
  const now = [...left, ...right];
  if (left.length !== touched[0] || now.length + touched.length !== old.length) return undefined;
  const telling = tellRun(old, now, touched);
  return telling && left.length > 0 && right.length > 0
    ? { ...telling, rest: `${telling.rest}, splitting the row` }
    : telling;
}

/** Where a run of this length starts, in each of the ways to take it. */
function whereWords(starts: readonly number[], length: number, rowLength: number): string {
  const [atLeft, atRight] = [starts.includes(0), starts.includes(rowLength - length)];
  if (starts.length === 1 && (atLeft || atRight)) return atLeft ? "the left end" : "the right end";
  if (starts.length === 2 && atLeft && atRight) return "either end";
  if (starts.length > MOST_PLACES_NAMED) return "one of several places";
  const places = starts.map((at) => at + 1).sort((a, b) => a - b);
  return `place ${listed(places, "or")}${length > 1 ? " on" : ""}`;
}

/** A move is known only by what it leaves, so where equal entries could have made it, all are named. */
function runWords(old: Pieces, [first, ...others]: readonly Telling[]): string | undefined {
  if (first === undefined) return undefined;
  const startsOf = new Map<string, { length: number; starts: Set<number> }>();
  for (const { verb, from, end, rest } of [first, ...others]) {
    if (verb !== first.verb || rest !== first.rest) continue;
    const run = named(old.slice(from, end));
    const { starts = new Set<number>() } = startsOf.get(run) ?? {};
    startsOf.set(run, { length: end - from, starts: starts.add(from) });
  }
  const runs = [...startsOf]
    .slice(0, MOST_PLACES_NAMED)
    .map(
      ([run, { length, starts }]) => `${run} from ${whereWords([...starts], length, old.length)}`,
    );
  return `${first.verb} ${runs.join(", or ")}${first.rest}`;
}

function rowWords(before: Row, into: Pieces, bestWays: () => readonly Way[]): string | undefined {
  const rows = into.filter((piece) => typeof piece === "object");
  const [after, second] = rows;
  if (!after || rows.length < into.length || rows.length > 2) return undefined;
  if (!second && after.length === before.length) return changeWords(before, after);
  const [old, one, other] = [before.entries(), after.entries(), second?.entries()];
  if (one.length === 0 && !other?.length) return `take ${named(old)}`;
  const tell = ({ places }: Way): Telling | undefined =>
    other ? tellSplit(old, one, other, places) : tellRun(old, one, places);
  return runWords(
    old,
    bestWays().flatMap((way) => tell(way) ?? []),
  );
}

function resultWords(
  state: Custom,
  part: number,
  into: Pieces,
  score: Whole,
  known?: readonly Way[],
): string {
  const before = state.parts[part] ?? 0;
  const words =
    typeof before === "object" &&
    isLongOrOpen(state, before) &&
    rowWords(
      before,
      into,
      () => known?.filter((way) => way.score >= score) ?? waysTo(state, before, into, score),
    );
  if (words) return state.parts.length > 1 ? `in row ${part + 1}, ${words}` : words;
  return `turn ${writeBriefly(before)} into ${listed(into.map(writeBriefly), "and")}`;
}

/** A caller that knows the move's `ways` saves a run of the rule. */
export function moveWords(
  state: Custom,
  { part, into }: PartMove,
  score: Whole,
  ways?: readonly Way[],
): string {
  if (typeof into === "string") return into === "win" ? "claim the win" : "end the game in a draw";
  return `${resultWords(state, part, into, score, ways)}${score === 0 ? "" : `, scoring ${score}`}`;
}

export function goalWords({ program, scores: [mine, theirs] }: Custom, misere: boolean): string {
  const goals = [program.wins && "claim the win", program.draws && "end the game in a draw"].filter(
    (goal) => goal !== false,
  );
  const sentences = [
    goals.length > 0 && `Where the rule allows it, a player may ${listed(goals, "or")}.`,
    program.scores
      ? "When no move is left the higher score wins, and equal scores draw."
      : goals.length > 0
        ? "Whoever has no move loses."
        : lastMoveGoal("moves last", misere),
    (mine !== 0 || theirs !== 0) &&
      `Whoever moves first starts with ${mine}, and the other player with ${theirs}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** For someone whose rule counts up from 0, and who would otherwise be told only that the game is over. */
export function zeroCaveat({ parts, program, turn }: Custom): string | undefined {
  if (!parts.includes(0)) return undefined;
  let wouldGrow = false;
  const watcher = new Receiver((into) => {
    wouldGrow ||= typeof into === "string" || into.some((piece: Part) => piece !== 0);
  });
  catchRuleFault(() => program.runEvenAtZero(0, watcher, { limit: MOST_STEPS_ON_BOARD, turn }));
  return wouldGrow
    ? "A plain 0 has no moves, whatever the rule says. To move from 0, put the number in a row of one: start from (0,), and write the rule like (n,) -> (n + k,) for k in 1..4 if n + k <= 23."
    : undefined;
}
