import { type Position, readSetup } from "@lastmove/engine";
import { readSource, type Source } from "../../data/solver/lab-source";
import { asRowOfOne } from "./rowOfOne";

export interface Advice {
  /** What is wrong with the start, or unexpected. */
  readonly words: string;
  /** Another start, from which the rule can be played. */
  readonly offer: string | undefined;
  /** Another spelling of the rule, under which this start can be played. */
  readonly rule?: string;
}

export function positionAt(source: Source | undefined, start: string): Position | undefined {
  const position = source && readSetup(source.setupAt(start));
  return position?.ok ? position.value : undefined;
}

/** `(n,) -> (n + 1)` reads, but is a game of one move. */
function lostComma({ table }: Source, position: Position): string | undefined {
  if (table !== "row of one" || position.firstMove === undefined) return undefined;
  const [, number] = /^1:([1-9]\d*)$/.exec(position.firstMove) ?? [];
  return (
    number &&
    `A move leaves the plain number ${number}, and the rule has no move from there. To keep it in a row of one, add a comma, as in (n + 1,).`
  );
}

const HUGE = 10n ** 30n;

/** A rule that counts up with no limit is searched until time runs out, which would not say why. */
function missingLimit(source: Source): string | undefined {
  const isCounter = source.table === "heap" || source.table === "row of one";
  const position = isCounter ? positionAt(source, `${HUGE}`) : undefined;
  const move = position?.board.ok ? position.firstMove : undefined;
  const [, number = 0] = /^1:\(?(\d+)(?:,\))?$/.exec(move ?? "") ?? [];
  return BigInt(number) > HUGE
    ? "This rule still counts up at 10^30, so the game may never end. Give it a limit, as in: if n + k <= 23"
    : undefined;
}

function doubtAbout(source: Source, start: string): string | undefined {
  if (start.trim() === "") return "Type a position to start from.";
  const read = readSetup(source.setupAt(start));
  if (!read.ok) return read.error.message;
  const { caveat, unplayable, line } = read.value;
  // A number left over from a rule about heaps reads as a row, but is hardly a game.
  const isLoneEntry = source.table === undefined && line.position === `(${start.trim()},)`;
  if (isLoneEntry && !caveat && !unplayable) return "This is a row of one entry.";
  return caveat ?? unplayable?.message ?? lostComma(source, read.value);
}

/** For a rule about a plain number, and a start of 0 or in a row of one. */
function rewriteFor(source: Source, rule: string, start: string): string | undefined {
  if (source.table !== "heap" || !/^\s*(0|\(0\)|\(\d+,\))\s*$/.test(start)) return undefined;
  const rewritten = asRowOfOne(rule);
  const read = rewritten === undefined ? undefined : readSource(rewritten, false);
  return read?.ok && doubtAbout(read.value, start) === undefined ? rewritten : undefined;
}

export function adviceOn(source: Source, text: string, start: string): Advice | undefined {
  const words = doubtAbout(source, start);
  if (words === undefined) {
    const warning = missingLimit(source);
    return warning === undefined ? undefined : { words: warning, offer: undefined };
  }
  const rule = rewriteFor(source, text, start);
  if (rule !== undefined) return { words, offer: undefined, rule };
  const other = source.suggestStart();
  const position = other === undefined || other === start ? undefined : positionAt(source, other);
  return {
    words,
    offer: position && !position.unplayable && !lostComma(source, position) ? other : undefined,
  };
}
