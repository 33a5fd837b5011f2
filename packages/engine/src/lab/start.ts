import { readSetup } from "../catalogue/setup";
import type { Program } from "../language/program";
import type { Pattern } from "../language/syntax";

/** Entries to try in turn. Rules about marks want small ones, and some want pairs or empty hands. */
const FILLINGS: readonly (readonly string[])[] = [
  ["8", "12", "3", "9", "5", "7"],
  ["2", "1", "3", "2", "1", "2"],
  ["0"],
  ["1"],
  ["(2,5)", "(4,1)", "(3,3)", "(6,2)"],
];
const LONE_NUMBERS = ["21", "12", "5", "1"];
const RUN_LENGTH = 3;

function filled(pattern: Pattern, entries: readonly string[], hasEmptyHands: boolean): string {
  let count = 0;
  const next = (): string => entries[count++ % entries.length] ?? "";
  function write(one: Pattern): string[] {
    if (one.kind === "number") return [`${one.value}`];
    if (one.kind === "row") return [`(${one.elements.flatMap(write).join()},)`];
    if (one.kind === "run") return Array.from({ length: RUN_LENGTH }, next);
    return [hasEmptyHands && count === 0 ? "()" : next()];
  }
  return write(pattern).join();
}

/** A position that the rule's first clause applies to, and from which a match can start if one is easily found. */
export function suggestStart({ clauses: [first], text }: Program): string {
  const pattern = first?.pattern;
  const candidates =
    pattern === undefined || pattern.kind === "name"
      ? LONE_NUMBERS
      : [false, true].flatMap((hasEmptyHands) =>
          FILLINGS.map((entries) => filled(pattern, entries, hasEmptyHands)),
        );
  const positions = candidates.flatMap((start) => {
    const position = readSetup(`custom ${start} rule="${text}"`);
    return position.ok ? position.value : [];
  });
  return (
    (positions.find(({ unplayable }) => unplayable === undefined) ?? positions[0])?.line.position ??
    "1"
  );
}
