import { listed } from "../../base/words";
import type { Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import { Receiver } from "../../language/moves";
import type { Whole } from "../../language/numbers";
import { byPart, type Part, type Row, writeBriefly } from "../../language/row";
import { lastMoveGoal } from "../../rules/rules";
import { MOST_STEPS_ON_BOARD } from "./moves";
import type { Custom, PartMove } from "./state";

const MOST_ENTRIES_NAMED = 4;
/** A rule often keeps a total, or the two players' hands, at the front of its row. */
const LONGEST_HEAD = 2;

function named(entries: Pieces): string {
  return entries.length > MOST_ENTRIES_NAMED
    ? `${entries.length} entries`
    : `the ${listed(entries.map(writeBriefly), "and")}`;
}

/** What a move does to a row, if it only takes one run out of it, perhaps with a new head, or changes a few entries where they stand. */
function changeIn(before: Row, after: Row): string | undefined {
  const [old, now] = [before.entries(), after.entries()];
  const agree = (at: number): boolean => byPart(old.at(at) ?? 0, now.at(at) ?? 0) === 0;
  const taken = old.length - now.length;
  if (taken === 0) {
    const changes = [...old.keys()].filter((at) => !agree(at));
    if (changes.length === 0 || changes.length >= MOST_ENTRIES_NAMED) return undefined;
    const words = changes.map(
      (at) =>
        `the ${writeBriefly(before.at(at))} in place ${at + 1} into ${writeBriefly(after.at(at))}`,
    );
    return `turn ${listed(words, "and")}`;
  }
  let [front, back] = [0, 0];
  while (front < now.length && agree(front)) front++;
  while (back < now.length && agree(-1 - back)) back++;
  if (taken < 0) return undefined;
  if (now.length === 0) return `take ${named(old)}`;
  const isOnlyTaken = front + back >= now.length;
  const from = isOnlyTaken && back < now.length ? front : now.length - back;
  const head = now.slice(0, now.slice(0, from).findLastIndex((_, at) => !agree(at)) + 1);
  if (head.length > LONGEST_HEAD || head.length === now.length) return undefined;
  const where =
    from === 0
      ? "the left end"
      : from === now.length
        ? "the right end"
        : `place ${from + 1}${taken > 1 ? " on" : ""}`;
  const begins = isOnlyTaken
    ? ""
    : `, so that the row begins ${listed(head.map(writeBriefly), "and")}`;
  return `take ${named(old.slice(from, from + taken))} from ${where}${begins}`;
}

/** A short tuple is told whole, and a row that a rule may match anywhere by what changes in it. */
function resultWords({ parts, program }: Custom, part: number, into: Pieces): string {
  const [before = 0, [after, second]] = [parts[part], into];
  const isRow =
    typeof before === "object" &&
    (before.length > MOST_ENTRIES_NAMED || !program.lengths.includes(before.length));
  const change =
    isRow && typeof after === "object" && second === undefined
      ? changeIn(before, after)
      : undefined;
  if (change !== undefined) return parts.length > 1 ? `${change} of row ${part + 1}` : change;
  return `turn ${writeBriefly(before)} into ${listed(into.map(writeBriefly), "and")}`;
}

export function moveWords(state: Custom, { part, into }: PartMove, score: Whole): string {
  if (typeof into === "string") return into === "win" ? "claim the win" : "end the game in a draw";
  return `${resultWords(state, part, into)}${score === 0 ? "" : `, scoring ${score}`}`;
}

export function goalWords({ program, scores: [mine, theirs] }: Custom, misere: boolean): string {
  const goals = [
    program.wins && "“win” wins the game at once",
    program.draws && "“draw” ends it level",
  ].filter((goal) => goal !== false);
  const sentences = [
    program.scores
      ? "When no move is left the higher score wins, and equal scores draw."
      : lastMoveGoal("moves last", misere),
    goals.length > 0 && `But the move ${listed(goals, "and")}.`,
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
