import { type Result, readRule } from "@lastmove/engine";

/** What is typed in the lab: a rule, or the name and options of a built-in heap game. */
export interface Source {
  readonly isPairs: boolean;
  /** The rule on one line, if it is one. */
  readonly rule: string | undefined;
  setupAt(position: string): string;
}

export function readSource(text: string): Result<Source> {
  const [, game, options] = /^\s*([a-z]{3,})((?:\s+[a-z]+\s*=[^>→]*)?)\s*$/i.exec(text) ?? [];
  if (game !== undefined)
    return {
      ok: true,
      value: {
        isPairs: false,
        rule: undefined,
        setupAt: (position) => `${game} ${position}${options}`,
      },
    };
  const program = readRule(text);
  if (!program.ok) return program;
  const { text: rule, lengths } = program.value;
  return {
    ok: true,
    value: {
      isPairs: lengths[0] === 2,
      rule,
      setupAt: (position) => `custom ${position} rule="${rule}"`,
    },
  };
}
