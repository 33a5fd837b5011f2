// Most games need these three, and a bundler would copy them into the script of each. Imported here,
// they load once. `sideEffects` in package.json names them, or these lines would be dropped.
import "./base/random";
import "./families/heaps";
import "./notation/lists";
import { fail, type Result } from "./base/result";
import { quoted } from "./base/words";
import { type Line, readLine } from "./notation/line";
import type { Position } from "./rules/position";
import { register } from "./rules/register";
import type { Rules } from "./rules/rules";

type RulesModule = Readonly<Record<string, Rules<unknown, unknown> | undefined>>;

/**
 * `readSetup` for a canonical line, loading only the rules of its games. The bundler makes a script of each
 * folder's `rules.ts`, which exports the rules under the game's name. Rejects if there is no script.
 */
export async function loadSetup(text: string): Promise<Result<Position>> {
  const line = readLine(text);
  if (!line.ok) return line;
  const { parts } = line.value;
  const [modules, sums] = await Promise.all([
    Promise.all(
      (parts ?? [line.value]).map(
        ({ game }): Promise<RulesModule> => import(`./games/${game}/rules.ts`),
      ),
    ),
    parts && import("./rules/sum-position"),
  ]);

  function readGame(one: Line): Result<Position> {
    const rules = modules.map((module) => module[one.game]).find(Boolean);
    return rules === undefined
      ? fail("invalid", `There are no rules for ${quoted(one.game)}.`)
      : register(rules).read(one);
  }
  return sums ? sums.readPosition(line.value, readGame) : readGame(line.value);
}
