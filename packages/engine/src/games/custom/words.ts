import { listed } from "../../base/words";
import type { Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import { inOrder, MOST_STEPS, Receiver } from "../../language/moves";
import type { Whole } from "../../language/numbers";
import { byPart, type Part, Row, writeBriefly } from "../../language/row";
import { lastMoveGoal } from "../../rules/rules";
import { MOST_STEPS_ON_BOARD } from "./moves";
import type { Custom, PartMove } from "./state";

const MOST_ENTRIES_NAMED = 4;
/** A rule often keeps a total, or the two players' hands, at the front of its row. */
const LONGEST_HEAD = 2;

type Places = readonly number[];

function named(entries: Pieces): string {
  return entries.length > MOST_ENTRIES_NAMED
    ? `${entries.length} entries`
    : `the ${listed(entries.map(writeBriefly), "and")}`;
}

/** A short tuple is taken whole, and any other row entry by entry. */
export function isLongOrOpen({ program }: Custom, { length }: Row): boolean {
  return length > MOST_ENTRIES_NAMED || !program.lengths.includes(length);
}

/** The places that the rule's first way to this result takes or changes. */
function touchedFor({ program, turn }: Custom, before: Row, into: Pieces): Places {
  const wanted = new Row(inOrder(into));
  let places: Places = [];
  const finder = new Receiver((raw) => {
    if (program.isDone || typeof raw === "string" || byPart(new Row(inOrder(raw)), wanted)) return;
    places = program.touched();
    program.isDone = true;
  });
  catchRuleFault(() => program.run(before, finder, { limit: MOST_STEPS, turn }));
  return places;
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

/**
 * A move that takes one run out of a row, perhaps with a new head, or puts other entries in its stead.
 * The two rows alone cannot tell which entries went, since the rest may have changed to look like them.
 */
function runWords(old: Pieces, now: Pieces, touched: Places): string | undefined {
  if (now.length === 0) return `take ${named(old)}`;
  if (touched.length === old.length) return undefined;
  const end = (touched.at(-1) ?? -1) + 1;
  const runFrom = (from: number): string => {
    const place = `place ${from + 1}${end - from > 1 ? " on" : ""}`;
    const where = from === 0 ? "the left end" : end === old.length ? "the right end" : place;
    return `${named(old.slice(from, end))} from ${where}`;
  };
  const taken = old.length - now.length;
  const from = end - taken;
  const head = now.slice(0, (differences(old.toSpliced(from, taken), now).at(-1) ?? -1) + 1);
  if (taken > 0 && touched.at(-taken) === from && head.length <= Math.min(from, LONGEST_HEAD)) {
    const begins = `, so that the row begins ${listed(head.map(writeBriefly), "and")}`;
    return `take ${runFrom(from)}${head.length > 0 ? begins : ""}`;
  }
  const [first = end] = touched;
  const put = now.slice(first, Math.max(0, from));
  const isReplaced =
    end > first &&
    put.length > 0 &&
    put.length <= MOST_ENTRIES_NAMED &&
    differences(old.toSpliced(first, end - first, ...put), now).length === 0;
  return isReplaced && end - first === touched.length
    ? `replace ${runFrom(first)} with ${listed(put.map(writeBriefly), "and")}`
    : undefined;
}

/** A move that takes a run, and leaves what lay on each side of it as a row of its own. */
function splitWords(old: Pieces, one: Pieces, other: Pieces, touched: Places): string | undefined {
  const isInOrder = one.length === touched[0] && differences(old, one).length === 0;
  const [left, right] = isInOrder ? [one, other] : [other, one];
  const now = [...left, ...right];
  if (left.length !== touched[0] || now.length + touched.length !== old.length) return undefined;
  const words = runWords(old, now, touched);
  return words && left.length > 0 && right.length > 0 ? `${words}, splitting the row` : words;
}

function rowWords(state: Custom, before: Row, into: Pieces, known?: Places): string | undefined {
  const rows = into.filter((piece) => typeof piece === "object");
  const [after, second] = rows;
  if (!after || rows.length < into.length || rows.length > 2) return undefined;
  if (!second && after.length === before.length) return changeWords(before, after);
  const touched = known ?? touchedFor(state, before, into);
  return second
    ? splitWords(before.entries(), after.entries(), second.entries(), touched)
    : runWords(before.entries(), after.entries(), touched);
}

function resultWords(state: Custom, part: number, into: Pieces, touched?: Places): string {
  const before = state.parts[part] ?? 0;
  const isRow = typeof before === "object" && isLongOrOpen(state, before);
  const words = isRow && rowWords(state, before, into, touched);
  if (words) return state.parts.length > 1 ? `in row ${part + 1}, ${words}` : words;
  return `turn ${writeBriefly(before)} into ${listed(into.map(writeBriefly), "and")}`;
}

/** A caller that knows which places the move `touched` saves a run of the rule. */
export function moveWords(
  state: Custom,
  { part, into }: PartMove,
  score: Whole,
  touched?: Places,
): string {
  if (typeof into === "string") return into === "win" ? "claim the win" : "end the game in a draw";
  return `${resultWords(state, part, into, touched)}${score === 0 ? "" : `, scoring ${score}`}`;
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
