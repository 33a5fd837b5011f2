import { FUNCTION_NAMES, type Place } from "@lastmove/engine";

const KEYWORDS = ["for", "in", "if", "and", "or", "not", "score", "win", "draw", "turn"];

/** It only has to find what to colour and underline. Reading the rule is the engine's work. */
export const WORD = /#.*|\d+(?:e\d+)?|[a-z_]\w*|[-=]>|\.{2,3}|[=!<>]=|&&|\|\||\*\*|\/\/|\S/giu;

export type WordKind = "comment" | "number" | "keyword" | "function" | "arrow";

export function kindOf(word: string): WordKind | undefined {
  if (word.startsWith("#")) return "comment";
  if (/^\d/.test(word)) return "number";
  if (["->", "→", "|"].includes(word)) return "arrow";
  if (KEYWORDS.includes(word.toLowerCase())) return "keyword";
  return FUNCTION_NAMES.includes(word.toLowerCase()) ? "function" : undefined;
}

/** The offsets of the word at a place. Where a line stops short, that is its last word. */
export function wordAt(
  text: string,
  { line, column }: Place,
): { from: number; to: number } | undefined {
  const lines = text.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const words = [...(lines[line - 1] ?? "").matchAll(WORD)].filter(
    ([word]) => kindOf(word) !== "comment",
  );
  const found = words.find(({ 0: word, index }) => index + word.length >= column) ?? words.at(-1);
  return found && { from: lineStart + found.index, to: lineStart + found.index + found[0].length };
}
