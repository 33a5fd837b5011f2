import { findLesson } from "@lastmove/course";
import { variantOf } from "@lastmove/course/variant";
import { fail, ok, type Position, quoted, type Random, readSetup, unwrap } from "@lastmove/engine";
import { type Answer, MOST_TASKS, type Payload } from "@lastmove/protocol";
import type { Setups } from "../common/setups";
import type { MemberRow, TaskRow } from "../common/tables";

/** A pupil's variant is their number modulo this, at most. */
const MOST_VARIANTS = 40;
/** For those who join later. */
const SPARE_VARIANTS = 8;
const MOST_CHARACTERS_A_TASK = 20_000;
/** Each may have cost a whole search. */
const MOST_REFUSED_VARIANTS = 3;

/** A task as the teacher named it: its own setup, and a way to make others like it. */
interface Source {
  readonly lesson?: string;
  readonly isFresh?: true;
  first(): Promise<string> | string;
  another(first: Position): Promise<string> | string;
}

export type NewTask = Omit<TaskRow, "class_id" | "activity_id">;

function sourcesOf(
  { id, ...request }: Payload<"class:assign">,
  setups: Setups,
  random: Random,
): Answer<Source[]> {
  const sources: Source[] = (request.setups ?? []).map((setup) => ({
    first: () => setup,
    another: (first) => variantOf(first, random),
  }));
  for (const slug of request.lessons ?? []) {
    const lesson = findLesson(slug);
    if (lesson === undefined) return fail("invalid", `There is no lesson ${quoted(slug)}.`);
    sources.push({ lesson: slug, first: () => lesson.setup, another: () => lesson.fresh(random) });
  }
  for (const level of request.fresh ?? []) {
    const deal = (): Promise<string> => setups.deal(id, level);
    sources.push({ isFresh: true, first: deal, another: deal });
  }
  if (sources.length === 0)
    return fail("invalid", "Homework needs a setup, a lesson or a fresh game.");
  return sources.length > MOST_TASKS
    ? fail("too-large", `Homework has at most ${MOST_TASKS} tasks, and that has ${sources.length}.`)
    : ok(sources);
}

/** Up to `count` different setups that the bot can play. Some rules have few, and a custom one may have no other. */
async function variantsOf(
  classId: string,
  source: Source,
  count: number,
  setups: Setups,
): Promise<Answer<string[]>> {
  const first = await setups.check(classId, await source.first());
  if (!first.ok) return first;
  const position = unwrap(readSetup(first.value));
  const wanted = Math.min(count, MOST_CHARACTERS_A_TASK / first.value.length);
  const found = new Set([first.value]);
  for (
    let tries = 0, refused = 0;
    found.size < wanted && tries < 2 * wanted && refused < MOST_REFUSED_VARIANTS;
    tries++
  ) {
    const setup = await source.another(position);
    const checked = found.has(setup) ? ok(setup) : await setups.check(classId, setup);
    if (checked.ok) found.add(checked.value);
    else refused++;
  }
  return ok([...found]);
}

/** The rows of an assignment's tasks. Every variant is checked now, so that no pupil meets one that cannot be done. */
export async function makeTasks(
  request: Payload<"class:assign">,
  pupils: readonly MemberRow[],
  setups: Setups,
  random: Random,
): Promise<Answer<NewTask[]>> {
  const sources = sourcesOf(request, setups, random);
  if (!sources.ok) return sources;
  const count = request.ownNumbers
    ? Math.min(MOST_VARIANTS, (pupils.at(-1)?.number ?? MOST_VARIANTS) + SPARE_VARIANTS)
    : 1;
  const rows: NewTask[] = [];
  for (const [task, source] of sources.value.entries()) {
    const variants = await variantsOf(request.id, source, count, setups);
    if (!variants.ok)
      return fail(variants.error.code, `Task ${task + 1}: ${variants.error.message}`);
    for (const [variant, setup] of variants.value.entries()) {
      const isDrawn = (await setups.judge(request.id, setup)) === "draw";
      rows.push({
        task,
        variant,
        variants: variants.value.length,
        setup,
        lesson: source.lesson ?? null,
        is_fresh: source.isFresh ? 1 : 0,
        is_drawn: isDrawn ? 1 : 0,
      });
    }
  }
  return ok(rows);
}
