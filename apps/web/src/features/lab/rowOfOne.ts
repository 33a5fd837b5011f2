import { readSource } from "../../data/solver/lab-source";

/** A clause's name and arrow, then its result, which ends at a keyword, a comment or the clause's end. */
const CLAUSE =
  /(^|;)([ \t]*)\(?(\w+)\)?([ \t]*(?:->|→)[ \t]*)([^;#\n]+?)(?=[ \t]*(?:\b(?:for|if|score)\b|[;#]|$))/gm;

/** `(n + 1)` is the same as `n + 1`, but `(a) + (b)` keeps its brackets. */
const BRACKETED = /^\(([^()]*)\)$/;

/** A rule about a plain number, rewritten with the number in a row of one, so that 0 can move. */
export function asRowOfOne(rule: string): string | undefined {
  const rewritten = rule.replace(CLAUSE, (_, start, gap, name, arrow, result: string) => {
    const into = /^(win|draw)$/.test(result) ? result : `(${result.replace(BRACKETED, "$1")},)`;
    return `${start}${gap}(${name},)${arrow}${into}`;
  });
  const read = readSource(rewritten, false);
  return rewritten !== rule && read.ok && read.value.table === "row of one" ? rewritten : undefined;
}
