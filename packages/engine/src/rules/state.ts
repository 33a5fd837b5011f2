import { type Failure, fail, type Result } from "../base/result";
import { listed, nearest, quoted } from "../base/words";
import { type Line, writeLine } from "../notation/line";
import type { Game, Outcome, Rules } from "./rules";

export type { Outcome };

/** Finds a registry's entry for a game, or names the nearest one. */
export function findEntry<Entry extends { readonly game: Game }>(
  entries: readonly Entry[],
  name: string,
): Result<Entry> {
  const value = entries.find(({ game }) => game.name === name);
  if (value !== undefined) return { ok: true, value };
  const names = entries.map(({ game }) => game.name);
  return fail(
    "invalid",
    `There is no game ${quoted(name)}. Did you mean "${nearest(name, names)}"?`,
  );
}

export function readState<State, Move>(rules: Rules<State, Move>, line: Line): Result<State> {
  const { title, example, options: known } = rules.game;
  const names = known.map(({ name }) => name);
  const unknown = Object.keys(line.options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const advice =
      names.length === 0 ? "It takes none." : `Did you mean "${nearest(unknown, names)}"?`;
    return fail("invalid", `${title} has no option ${quoted(unknown)}. ${advice}`);
  }
  if (line.misere && !rules.game.allowsMisere) return noMisere(rules.game);
  if (line.position === "")
    return fail("invalid", `${title} needs a position, as in "${example}".`);

  const options: Record<string, string> = {};
  const missing: string[] = [];
  for (const option of known) {
    const value = line.options[option.name] ?? option.default;
    if (value === undefined) missing.push(`${option.name}=`);
    else options[option.name] = value;
  }
  if (missing.length > 0)
    return fail("invalid", `${title} needs ${listed(missing, "and")}, as in "${example}".`);
  const state = rules.read({ position: line.position, options });
  const game = state.ok && line.misere ? rules.gameAt?.(state.value) : undefined;
  return game?.allowsMisere === false ? noMisere(game) : state;
}

function noMisere({ title, decidedBy = "the score" }: Game): Failure {
  return fail(
    "invalid",
    `${title} has no misère version: it is decided by ${decidedBy}, not by the last move. Leave out "misere".`,
  );
}

/** The canonical setup line, which leaves out options that stand at their default. */
export function writeState<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  misere: boolean,
): string {
  const { position, options } = rules.write(state);
  const changed = Object.entries(options).filter(
    ([name, value]) => rules.game.options.find((option) => option.name === name)?.default !== value,
  );
  return writeLine({
    game: rules.game.name,
    position,
    options: Object.fromEntries(changed),
    misere,
  });
}

export function outcomeOfMargin(margin: bigint): Outcome {
  return margin > 0n ? "win" : margin < 0n ? "loss" : "draw";
}

/** The outcome of a state that has no moves. */
export function finalOutcome<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  misere: boolean,
): Outcome {
  const lead = rules.lead?.(state);
  if (lead !== undefined) return outcomeOfMargin(lead);
  return rules.declaredOutcome?.(state) ?? (misere ? "win" : "loss");
}
