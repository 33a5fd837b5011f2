import { type Position, readSetup } from "@lastmove/engine";
import type { Source } from "@/data/solver/lab-source";

export interface Advice {
  /** What is wrong with the start, or unexpected. */
  readonly words: string;
  /** Another start, from which the rule can be played. */
  readonly offer: string | undefined;
}

export function positionAt(source: Source | undefined, start: string): Position | undefined {
  const position = source && readSetup(source.setupAt(start));
  return position?.ok ? position.value : undefined;
}

function doubtAbout(source: Source, start: string): string | undefined {
  const read = readSetup(source.setupAt(start));
  if (!read.ok) return read.error.message;
  const { caveat, unplayable, line } = read.value;
  // A number left over from a rule about heaps reads as a row, but is hardly a game.
  const isLoneEntry = source.table === undefined && line.position === `(${start.trim()},)`;
  return caveat ?? unplayable?.message ?? (isLoneEntry ? "This is a row of one entry." : undefined);
}

export function adviceOn(source: Source, start: string): Advice | undefined {
  const words = doubtAbout(source, start);
  if (words === undefined) return undefined;
  const other = source.suggestStart();
  const position = other === undefined || other === start ? undefined : positionAt(source, other);
  return { words, offer: position && !position.unplayable ? other : undefined };
}
