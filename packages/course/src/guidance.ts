import { type Line, type Position, partsOf, readSetup, unwrap } from "@lastmove/engine";
import { LESSONS } from ".";
import type { Guidance, Lesson } from "./lesson";

/** Whether a setup and a position have the same ending, and their games are `alike`, part by part. */
function matches(
  setup: string,
  start: Position,
  alike: (ours: Line, theirs: Line) => boolean,
): boolean {
  const own = unwrap(readSetup(setup));
  const [ours, theirs] = [partsOf(own), partsOf(start)];
  return (
    own.line.misere === start.line.misere &&
    ours.length === theirs.length &&
    ours.every(({ line }, at) => {
      const other = theirs[at]?.line;
      return line.game === other?.game && alike(line, other);
    })
  );
}

function isSameGame(setup: string, start: Position): boolean {
  return matches(setup, start, () => true);
}

/** Whether a setup is played by the same rule as a position, options included. */
export function hasSameRule(setup: string, start: Position): boolean {
  return matches(setup, start, (ours, theirs) =>
    Object.entries(ours.options).every(([name, value]) => theirs.options[name] === value),
  );
}

/** A lesson's title and hints for whoever plays from `start`. It has none for another game. */
export function guidanceFor(lesson: Lesson, start: Position): Guidance | undefined {
  if (!isSameGame(lesson.setup, start)) return undefined;
  const { title, smallCase, pattern } = lesson;
  return { title, smallCase, pattern, ...(start.setup !== lesson.setup && lesson.reword?.(start)) };
}

/**
 * The lesson on this very setup, or else the first on its rule, or else on its game with the same ending.
 * Any other sum gets the lesson on adding games, unless it is misère, where values do not add.
 */
export function lessonOn(start: Position): Lesson | undefined {
  const addsValues = start.parts !== undefined && !start.line.misere;
  return (
    LESSONS.find(({ setup }) => setup === start.setup) ??
    LESSONS.find(({ setup }) => hasSameRule(setup, start)) ??
    LESSONS.find(({ setup }) => isSameGame(setup, start)) ??
    (addsValues ? LESSONS.find(({ slug }) => slug === "two-different-games") : undefined)
  );
}
