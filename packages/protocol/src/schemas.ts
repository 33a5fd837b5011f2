/** What a client may send. Only the server runs these; a page needs just their types. */

import * as z from "zod";
import { ARENA_MINUTES } from "./arenas";
import { CLASS_COMMAND_SCHEMAS } from "./class-schemas";
import { clock, freshLevel, id, name, text, version } from "./fields";
import {
  LONGEST_MOVE,
  LONGEST_NAME,
  LONGEST_PASSWORD,
  LONGEST_SETUP,
  SHORTEST_PASSWORD,
  SHORTEST_USERNAME,
} from "./limits";
import { REACTIONS } from "./live";
import { FIRST_RULES } from "./match";
import { MODERATOR_ACTIONS, REPORT_REASONS } from "./moderation";
import {
  LESSON_SLUG,
  LONGEST_STREAK,
  MOST_CHANGES_AT_ONCE,
  MOST_DAILIES,
  MOST_LESSONS,
  TOP_FORM,
} from "./progress";

export { CLASS_ROUTE_SCHEMAS } from "./class-schemas";

export const ID_SCHEMA = z.object({ id });

export const COMMAND_SCHEMAS = {
  "match:create": z.object({
    setup: text(LONGEST_SETUP),
    opponent: z.enum(["bot", "friend", "anyone"]),
    first: z.enum(FIRST_RULES),
    level: id.optional(),
    fresh: z.boolean().optional(),
    public: z.boolean().optional(),
    key: id.optional(),
    clock,
  }),
  "match:join": ID_SCHEMA,
  "match:choose": z.object({ id, first: z.literal([0, 1]) }),
  "match:watch": z.object({ id, asSpectator: z.boolean().optional() }),
  "match:unwatch": ID_SCHEMA,
  "match:move": z.object({ id, version, move: text(LONGEST_MOVE) }),
  "match:resign": ID_SCHEMA,
  "match:abort": ID_SCHEMA,
  "match:claim": ID_SCHEMA,
  "match:takeback": z.object({ id, version }),
  "match:answer-takeback": z.object({ id, version, accept: z.boolean() }),
  "match:rematch": z.object({ id, accept: z.boolean().optional(), version: version.optional() }),
  "match:react": z.object({ id, phrase: z.enum(REACTIONS) }),
  "lobby:watch": z.object({ on: z.boolean(), changes: z.boolean().optional() }),
  "lobby:pair": z.object({ game: id, key: id.optional() }),
  "duel:create": z.object({
    opponent: z.enum(["bot", "friend", "anyone"]),
    game: id.default("fresh"),
    rated: z.boolean().optional(),
    level: z.union([id, freshLevel]).optional(),
    freshLevel: freshLevel.optional(),
    public: z.boolean().optional(),
    clock,
    key: id.optional(),
  }),
  "duel:join": ID_SCHEMA,
  "duel:watch": ID_SCHEMA,
  "duel:unwatch": ID_SCHEMA,
  "duel:choose": z.object({ id, first: z.enum(["me", "opponent"]) }),
  "duel:leave": z.object({ id, ifWaiting: z.boolean().optional() }),
  "duel:rematch": z.object({ id, accept: z.boolean().optional() }),
  "arena:create": z.object({
    game: id.default("fresh"),
    freshLevel: freshLevel.default(1),
    startsAt: z.int().nonnegative().optional(),
    minutes: z.int().min(ARENA_MINUTES.least).max(ARENA_MINUTES.most),
    rated: z.boolean().default(true),
    public: z.boolean().default(false),
    key: id.optional(),
  }),
  "arena:watch": ID_SCHEMA,
  "arena:unwatch": ID_SCHEMA,
  "arena:join": ID_SCHEMA,
  "arena:pause": ID_SCHEMA,
  "arena:cancel": ID_SCHEMA,
  ...CLASS_COMMAND_SCHEMAS,
} as const;

export const HISTORY_SCHEMA = z.object({
  only: z.enum(["unfinished", "finished", "my-turn"]).optional(),
  game: id.optional(),
  before: z
    .string()
    .regex(/^\d{1,15}-[a-z0-9]{1,40}$/, "is not the `next` of an earlier page")
    .optional(),
});

export const TRANSFER_SCHEMA = z.object({ code: id });

export const RENAME_SCHEMA = z.object({ name });

/** A phone adds a space after a word. */
const typedUsername = text(10 * LONGEST_NAME)
  .trim()
  .min(1, "is empty");
const newUsername = name
  .refine(
    (typed) => /^[\p{L}\p{M}\p{N}\p{Join_Control}_-]*$/u.test(typed),
    "may hold only letters, digits, _ and -, with no spaces",
  )
  .refine(
    (typed) => [...typed].length >= SHORTEST_USERNAME,
    `needs at least ${SHORTEST_USERNAME} characters`,
  );
/** Keyboards differ in how they compose an accented letter, and in whether they add a space. */
const password = text(LONGEST_PASSWORD).normalize("NFKC").trim();
const newPassword = password.refine(
  (typed) => [...typed].length >= SHORTEST_PASSWORD,
  `needs at least ${SHORTEST_PASSWORD} characters`,
);

export const ACCOUNT_SCHEMAS = {
  signUp: z.object({
    username: newUsername,
    password: newPassword,
    bring: z.boolean().default(true),
  }),
  signIn: z.object({ username: typedUsername, password, bring: z.boolean().optional() }),
  recover: z.object({
    username: typedUsername,
    code: id,
    password: newPassword,
    bring: z.boolean().optional(),
  }),
  changePassword: z.object({ current: password, password: newPassword }),
  confirm: z.object({ password }),
  profile: z.object({ username: typedUsername }),
} as const;

const seatInMatch = z.object({ match: id, seat: z.literal([0, 1]) });

export const MODERATION_SCHEMAS = {
  block: seatInMatch,
  report: seatInMatch.extend({ reason: z.enum(REPORT_REASONS) }),
  page: z.object({ page: z.coerce.number().int().min(0).max(100_000).default(0) }),
  act: z.object({ player: id, action: z.enum(MODERATOR_ACTIONS) }),
} as const;

const slug = z.string().regex(LESSON_SLUG, "must be 1 to 40 small letters, digits or hyphens");
const streak = z.int().min(0).max(LONGEST_STREAK);
const dailyTry = z.object({ day: z.int(), at: z.int(), solved: z.boolean() });
const numbered = z.object({ source: text(48).min(1), number: z.int().positive() });

const progressChange = z.discriminatedUnion("kind", [
  numbered.extend({ kind: z.literal("lesson"), slug }),
  numbered.extend({ kind: z.literal("puzzle"), solved: z.boolean(), best: streak.default(0) }),
  numbered.extend({ kind: z.literal("daily"), ...dailyTry.shape }),
  numbered.extend({
    kind: z.literal("merge"),
    progress: z.object({
      lessons: z.array(slug).max(MOST_LESSONS),
      streak,
      best: streak,
      form: z.int().min(0).max(TOP_FORM),
      dailies: z.array(dailyTry).max(MOST_DAILIES),
    }),
  }),
]);

export const PROGRESS_SCHEMA = z.object({
  player: id,
  changes: z.array(progressChange).min(1).max(MOST_CHANGES_AT_ONCE),
});
