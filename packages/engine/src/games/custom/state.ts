import { fail, ok, type Result } from "../../base/result";
import { listed } from "../../base/words";
import type { Goal, Pieces, Turn } from "../../language/clause";
import { plus, type Whole } from "../../language/numbers";
import { type Program, readRule } from "../../language/program";
import { type Part, writeBriefly, writePart } from "../../language/row";
import type { Fields } from "../../notation/line";
import { unwrapped } from "../../notation/typing";
import type { GameOption } from "../../rules/rules";
import type { KnownMoves } from "./known-moves";
import { readEntries, readParts } from "./parts";

export interface Custom {
  readonly parts: Pieces;
  readonly program: Program;
  /** It stays 0 unless the rule reads it. */
  readonly turn: Turn;
  /** The mover's points, then the opponent's. */
  readonly scores: readonly [Whole, Whole];
  /** The goal with which the last move ended the game. */
  readonly after: Goal | undefined;
  readonly knownMovesOf?: ((program: Program) => KnownMoves | undefined) | undefined;
}

/** The part, counted from 0, and what takes its place. */
export interface PartMove {
  readonly part: number;
  readonly into: Pieces | Goal;
}

export const OPTIONS: readonly GameOption[] = [
  { name: "rule", label: "Rule", kind: "rule", least: 0 },
  { name: "turn", label: "Turn", kind: "state", least: 0, default: "0" },
  { name: "scores", label: "Scores so far", kind: "state", least: 0, default: "0,0" },
  { name: "after", label: "Ended by", kind: "state", least: 0, default: "none" },
];

function noClauseFor({ clauses }: Program, part: Part): string {
  const kinds = clauses.map(({ pattern }) => {
    if (pattern.kind !== "row") return "plain numbers";
    const singles = pattern.elements.filter(({ kind }) => kind !== "run").length;
    if (singles < pattern.elements.length)
      return singles > 1 ? `rows of ${singles} or more` : "rows";
    return singles === 1 ? "rows of one, such as (5,)" : `tuples of ${singles}`;
  });
  return `The rule has no clause for ${writeBriefly(part)}: it is about ${listed([...new Set(kinds)], "and")}.`;
}

function partsProblem(program: Program, parts: Pieces): string | undefined {
  if (parts.length === 0) return "Give at least one number.";
  const negative = parts.find((part) =>
    typeof part === "object" ? part.mayBeNegative && !program.scores : part < 0,
  );
  if (negative !== undefined)
    return `${writeBriefly(negative)} is not a position: only the entries of a row may be negative, and only if the rule scores.`;
  const unknown = parts.find((part) => part !== 0 && !program.knows(part));
  return unknown === undefined ? undefined : noClauseFor(program, unknown);
}

/** Such a rule is about rows of one or of any length, and not about plain numbers. */
function takesListAsRow({ clauses }: Program): boolean {
  const rows = clauses.flatMap(({ pattern }) => (pattern.kind === "row" ? [pattern.elements] : []));
  return (
    rows.length === clauses.length &&
    rows.some((elements) => elements.length === 1 || elements.some(({ kind }) => kind === "run"))
  );
}

/** Where plain numbers would have no moves, `3 1 4` and `[3, 1, 4]` are one row, as a contest would print it. */
function readPosition(program: Program, text: string): Result<Pieces> {
  const checked = (parts: Result<Part[]>): Result<Pieces> => {
    const problem = parts.ok ? partsProblem(program, parts.value) : undefined;
    return problem === undefined ? parts : fail("invalid", problem);
  };
  if (/[()]/.test(text) || !/[\d[]/.test(text)) return checked(readParts(text));
  const row = (text.startsWith("[") ? text : `[${text}]`)
    .replaceAll("[", "(")
    .replaceAll("]", ",)");
  if (takesListAsRow(program)) return checked(readParts(row));
  const asWritten = checked(readParts(text));
  const asRow = asWritten.ok || program.knows(1) ? asWritten : checked(readParts(row));
  return asRow.ok ? asRow : asWritten;
}

/** Plain numbers that would be read as a row are each put in brackets. */
function writePosition(program: Program, parts: Pieces): string {
  const needsBrackets = takesListAsRow(program) && parts.every((part) => typeof part !== "object");
  return parts.map((part) => (needsBrackets ? `(${part})` : writePart(part))).join(" ");
}

export function readCustom({ position, options }: Fields): Result<Custom> {
  const rule = readRule((options.rule ?? "").replace(/^"|"$/g, ""));
  if (!rule.ok) return rule;
  const program = rule.value;
  const parts = readPosition(program, position);
  if (!parts.ok) return parts;

  const { turn, after } = options;
  if (turn !== "0" && (turn !== "1" || !program.readsTurn))
    return fail("invalid", 'turn= is 0 or 1, and only for a rule that reads "turn".');
  const scores = readEntries(unwrapped(options.scores ?? ""));
  if (!scores.ok) return fail(scores.error.code, `In scores=: ${scores.error.message}`);
  const [mine, theirs, extra] = scores.value;
  if (
    mine === undefined ||
    theirs === undefined ||
    extra !== undefined ||
    (!program.scores && (mine || theirs))
  )
    return fail(
      "invalid",
      "scores= takes two numbers, the mover's first, as in scores=20,19, and only for a rule that scores.",
    );
  const goal =
    after === "win" && program.wins ? after : after === "draw" && program.draws ? after : undefined;
  if (goal === undefined && after !== "none")
    return fail(
      "invalid",
      "after= is win or draw, and only for a rule with that result. It marks a game that the last move ended.",
    );
  return ok({
    parts: parts.value,
    program,
    turn: turn === "1" ? 1 : 0,
    scores: [mine, theirs],
    after: goal,
  });
}

/** It has only the options that the rule gives a meaning to. */
export function writeCustom({ parts, program, turn, scores, after }: Custom): Fields {
  return {
    position: writePosition(program, parts),
    options: {
      rule: `"${program.text}"`,
      ...(program.readsTurn && { turn: `${turn}` }),
      ...(program.scores && { scores: scores.join(",") }),
      ...(after && { after }),
    },
  };
}

/** The move is known to be legal, and to score so much. */
export function afterMove(state: Custom, { part, into }: PartMove, score: Whole): Custom {
  const { parts, program, turn, scores, knownMovesOf } = state;
  const isGoal = typeof into === "string";
  return {
    program,
    knownMovesOf,
    parts: isGoal ? parts : parts.toSpliced(part, 1, ...into),
    turn: program.readsTurn && turn === 0 ? 1 : 0,
    scores: [scores[1], plus(scores[0], score)],
    after: isGoal ? into : undefined,
  };
}
