import { figure, quoted } from "../base/words";
import { plain } from "../notation/typing";
import { type Place, RuleFault } from "./fault";

export const LONGEST_RULE = 4_000;

export interface Token extends Place {
  /** A line's end is written `;`, and the end of the text is empty. */
  readonly text: string;
  readonly isSpaced: boolean;
}

const TOKEN = /\d+(?:e\d+)?|[a-z_][a-z_0-9]*|->|=>|=<|\.{2,3}|[=!<>]=|&&|\|\||\*\*|\/\/|<<|>>|\S/gu;
const SYMBOLS = new Set("-> .. ... == != <= >= < > + - * / % ^ | ( ) { } [ ] , ;".split(" "));
/** `score` may also be a name, as in score -> score - 1. */
const CONTINUATION = /^\s*(for|if|and|or|score(?!\s*->))\b/;
const TYPESET: Readonly<Record<string, string>> = {
  "→": "->",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "×": "*",
  "·": "*",
  "÷": "/",
};

/** What people bring from other languages. */
const INSTEAD: Readonly<Record<string, string>> = {
  "=": "==",
  "=>": "->",
  "=<": "<=",
  "&&": "and",
  "&": "k % 2 for the lowest bit (there is no bitwise and)",
  "||": "or",
  "!": "not",
  "**": "^",
  "//": "/ (which rounds down)",
  "<<": "n * 2^k",
  ">>": "n / 2^k",
  "?": 'a clause for each case, each with its own "if",',
  ":": "a pattern such as (a, ...r) to take a row apart, or -> for a move,",
  ".": ".. (there are only whole numbers)",
};

/** The column in a line as typed, for an offset in it once a sign such as → is spelt out. */
function columnIn(raw: string, at: number): number {
  let added = 0;
  for (const { 0: sign, index } of raw.matchAll(/[→≤≥≠…]/g))
    if (index + added < at) added += (TYPESET[sign] ?? plain(sign)).length - 1;
  return at - added + 1;
}

export function tokenise(source: string): Token[] {
  if (source.length > LONGEST_RULE) {
    throw new RuleFault(
      `A rule may have at most ${figure(LONGEST_RULE)} characters.`,
      undefined,
      "too-large",
    );
  }
  const tokens: Token[] = [];
  let depth = 0;
  let end: Place = { line: 1, column: 1 };
  for (const [index, raw] of source.split(/\r\n|[\r\n]/).entries()) {
    // Word by word, so that the columns stay true.
    const text = raw
      .replace(/#.*/, "")
      .replace(/[→≤≥≠×·÷]/g, (sign) => TYPESET[sign] ?? sign)
      .replace(/\S+/g, plain);
    const carriesOn = depth > 0 || CONTINUATION.test(text);
    if (text.trim() !== "" && tokens.length > 0 && !carriesOn)
      tokens.push({ text: ";", isSpaced: false, ...end });
    for (const { 0: word, index: at } of text.matchAll(TOKEN)) {
      const place = { line: index + 1, column: columnIn(raw, at) };
      if (!/^\w/.test(word) && !SYMBOLS.has(word)) {
        const instead =
          word === "=" && tokens.length === 1 ? "-> for a move, or == to compare," : INSTEAD[word];
        throw new RuleFault(
          `${quoted(word)} is not part of the language.${instead ? ` Write ${instead} instead.` : ""}`,
          place,
        );
      }
      depth += Number("({[".includes(word)) - Number(")}]".includes(word));
      tokens.push({ text: word, isSpaced: at === 0 || /\s/.test(text.charAt(at - 1)), ...place });
      end = { line: place.line, column: place.column + word.length };
    }
  }
  return [...tokens, { text: "", isSpaced: false, ...end }];
}

/** The rule on one line, with its author's spacing and no comments. */
export function writeTokens(tokens: readonly Token[]): string {
  const text = tokens.map(({ text: word, isSpaced }) => (isSpaced ? ` ${word}` : word)).join("");
  return text
    .split(";")
    .map((clause) => clause.trim())
    .filter((clause) => clause !== "")
    .join("; ");
}
