import * as z from "zod";
import { CLASS_ARENA, MOST_PUPILS, MOST_SETUPS } from "./classes";
import { clock, freshLevel, id, name, text, title, version } from "./fields";
import { MOST_TASKS } from "./homework";
import { LONGEST_MOVE, LONGEST_SETUP } from "./limits";
import { FIRST_RULES } from "./match";

const LATEST_TIME = Date.UTC(9999, 0);
const LARGEST_NUMBER = 2 ** 31 - 1;

const setup = text(LONGEST_SETUP);
/** A member's number in their class. */
const member = z.int().min(0).max(LARGEST_NUMBER);
const timeZone = id.refine((zone) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: zone }));
  } catch {
    return false;
  }
}, "is not a time zone, such as Europe/London");
/** Milliseconds since 1970, or a date as in ISO 8601. With no offset it is in the class's time zone, and with no time it is the day's end. */
const due = z
  .union(
    [z.int().min(0).max(LATEST_TIME), z.iso.date(), z.iso.datetime({ local: true, offset: true })],
    "must be a date such as 2027-01-15, perhaps with a time, or milliseconds since 1970",
  )
  .nullish();

export const CLASS_COMMAND_SCHEMAS = {
  "class:open": z.object({ key: id.optional(), timeZone: timeZone.optional() }),
  "class:join": z
    .object({ code: id.optional(), id: id.optional(), name: name.optional() })
    .refine((given) => given.code ?? given.id, "needs a code"),
  "class:reclaim": z.object({ id, secret: id }),
  "class:view": z.object({ id }),
  "class:set": z.object({
    id,
    locked: z.boolean().optional(),
    paused: z.boolean().optional(),
    revealed: z.boolean().optional(),
    strangers: z.boolean().optional(),
    title: title.nullish(),
    timeZone: timeZone.optional(),
  }),
  "class:delete": z.object({ id }),

  "class:pupil": z.object({ id, pupil: id, name: name.optional(), remove: z.boolean().optional() }),
  "class:enrol": z.object({
    id,
    names: z.array(name).min(1).max(MOST_PUPILS, `may hold at most ${MOST_PUPILS} pupils`),
  }),
  /** The cards of these pupils, or of all. Whoever has none gets one, and so does the holder of the card `replacing`. */
  "class:card": z.object({
    id,
    pupils: z.array(member).max(MOST_PUPILS).optional(),
    replacing: id.optional(),
  }),
  "class:merge": z.object({ id, from: member, into: member }),
  "class:link": z.object({ id }),
  "class:invite": z.object({ id }),
  "class:accept": z.object({ id, secret: id }),
  "class:dismiss": z.object({ id, teacher: member }),

  "class:start": z
    .object({
      id,
      after: version,
      mode: z.enum(["bot", "pairs", "arena"]),
      /** An arena with none is played on fresh games. */
      setups: z.array(setup).min(1).max(MOST_SETUPS).optional(),
      level: id.optional(),
      lesson: id.optional(),
      clock,
      minutes: z.int().min(CLASS_ARENA.minutes.least).max(CLASS_ARENA.minutes.most).optional(),
      freshLevel: freshLevel.optional(),
    })
    .refine(({ mode, setups }) => mode === "arena" || setups, "needs setups"),
  "class:round": z.object({ id, after: version, swap: z.enum(["seats", "partners"]) }),
  "class:stop": z.object({ id, round: version }),
  "class:play": z.object({ id, round: version, first: z.enum(FIRST_RULES) }),
  /** In an arena, asks for a partner after the match `after`. */
  "class:ready": z.object({ id, after: id }),

  /** With `after`, only if that question is the one that is up, or none is and it is null. */
  "class:ask": z.object({ id, setup, key: id.optional(), after: id.nullish() }),
  "class:answer": z.object({ id, question: id, move: text(LONGEST_MOVE).nullable() }),
  "class:reveal": z.object({ id, question: id, stage: z.enum(["tally", "truth", "closed"]) }),

  /** The tasks are the setups, then the lessons, then the fresh games. */
  "class:assign": z.object({
    id,
    title,
    setups: z.array(setup).max(MOST_TASKS).optional(),
    lessons: z.array(id).max(MOST_TASKS).optional(),
    fresh: z.array(freshLevel).max(MOST_TASKS).optional(),
    ownNumbers: z.boolean().optional(),
    due,
    timeZone: timeZone.optional(),
    key: id.optional(),
  }),
  "class:assignment": z.object({
    id,
    assignment: id,
    title: title.optional(),
    due,
    remove: z.boolean().optional(),
  }),
  "class:attempt": z.object({ id, assignment: id, index: version, first: z.enum(FIRST_RULES) }),
} as const;

const pupil = z.coerce.number().pipe(member);

export const CLASS_ROUTE_SCHEMAS = {
  card: z.object({ card: id, player: id.optional() }),
  homework: z.object({ id, before: pupil.optional() }),
  assignment: z.object({ id, assignment: id }),
  pupil: z.object({ id, pupil }),
  pupilMatches: z.object({ id, pupil, activity: id }),
  /** `spreadsheet` is UTF-16 with tabs, which opens as columns whatever a spreadsheet's language. */
  download: z.object({ id, for: z.literal("spreadsheet").optional() }),
} as const;
