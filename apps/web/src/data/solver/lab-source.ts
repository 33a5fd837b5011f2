import { GAMES, ok, type Result, readRule, readSetup, suggestStart } from "@lastmove/engine";

/** What is typed in the lab: a rule, or the name and options of a built-in heap game. */
export interface Source {
  /** What its table runs over, if it has one. */
  readonly table: "heap" | "row of one" | "pair" | undefined;
  /** What a guess calls the number, or the two of a pair. */
  readonly names: readonly string[];
  /** Whether a table of Grundy values says more about it than one position's verdict does. */
  readonly isTableFirst: boolean;
  readonly allowsMisere: boolean;
  readonly splits: boolean;
  setupAt(position: string): string;
  suggestStart(): string | undefined;
}

const BUILT_IN = /^\s*([a-z]{3,})((?:\s+[a-z]+\s*=[^>→]*)?)\s*$/i;
const LONE_NUMBER = /^\s*\(?(\d+)\)?\s*$/;

function builtInSource(name: string, options: string, misere: boolean): Source {
  const game = GAMES.find((one) => one.name === name.toLowerCase());
  const allowsMisere = game?.allowsMisere ?? true;
  return {
    table: "heap",
    names: ["n"],
    isTableFirst: true,
    allowsMisere,
    splits: game?.family === "rows",
    setupAt: (position) =>
      `${name} ${position}${options}${misere && allowsMisere ? " misere" : ""}`,
    suggestStart() {
      const example = game && readSetup(game.example);
      return example?.ok ? example.value.line.position : undefined;
    },
  };
}

/** `misere` is passed over where the rule does not allow it. */
export function readSource(text: string, misere: boolean): Result<Source> {
  const [, game, options = ""] = BUILT_IN.exec(text) ?? [];
  if (game !== undefined) return ok(builtInSource(game, options, misere));
  const read = readRule(text);
  if (!read.ok) return read;
  const program = read.value;
  const { names, isAboutRows } = program;
  const table = isAboutRows ? ([undefined, "row of one", "pair"] as const)[names.length] : "heap";
  const allowsMisere = !(program.scores || program.wins || program.draws);
  // Its lines are kept, so that a fault met while it runs is placed where it was typed. A comment may hold quotes.
  const typed = text.replace(/#.*/g, "");
  // A setup line knows a rule by its arrow, which a keyboard may have spelt in another way.
  const rule = /[>→]/.test(typed) ? typed : program.text;
  return ok({
    table,
    names: names.length > 0 ? names : ["n"],
    isTableFirst: (table === "heap" || table === "pair") && program.hasValues,
    allowsMisere,
    splits: program.splits,
    setupAt: (position) =>
      `custom ${table === "row of one" ? position.replace(LONE_NUMBER, "($1,)") : position} rule="${rule}"${misere && allowsMisere ? " misere" : ""}`,
    suggestStart: () => suggestStart(program),
  });
}

/** The position whose table runs up to `last`. */
export function tableEnd({ table }: Source, last: number): string {
  if (table === "pair") return `(${last},${last})`;
  return table === "row of one" ? `(${last},)` : `${last}`;
}
