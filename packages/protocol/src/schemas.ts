/** What a client may send. Only the server runs these; a page needs just their types. */
import { z } from "zod";
import { LONGEST_ID, LONGEST_MOVE, LONGEST_NAME, LONGEST_SETUP } from "./limits";
import { FIRST_RULES } from "./match";

/** Databases cut text at NUL, and cannot hold half of a surrogate pair. */
function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, { abort: true })
    .regex(/^[^\0\p{Cs}]*$/u, "holds a character that is not text");
}

const id = text(LONGEST_ID).min(1);
const aboutMatch = z.object({ id });

export const COMMAND_SCHEMAS = {
  "match:create": z.object({
    setup: text(LONGEST_SETUP),
    opponent: z.enum(["bot", "friend"]),
    first: z.enum(FIRST_RULES),
    level: id.optional(),
    public: z.boolean().optional(),
    key: id.optional(),
    clock: z.null("is not offered by this server").optional(),
  }),
  "match:join": aboutMatch,
  "match:choose": z.object({ id, first: z.literal([0, 1]) }),
  "match:watch": aboutMatch,
  "match:unwatch": aboutMatch,
  "match:move": z.object({ id, version: z.int().nonnegative(), move: text(LONGEST_MOVE) }),
  "match:resign": aboutMatch,
} as const;

export const RENAME_SCHEMA = z.object({
  name: text(10 * LONGEST_NAME)
    .transform((name) => name.normalize("NFC").replace(/\s+/g, " ").trim())
    .refine(
      (name) => [...name].length <= LONGEST_NAME,
      `may have at most ${LONGEST_NAME} characters`,
    )
    // Joiners are spelling in some scripts; other invisible characters can reorder a page's text.
    .refine(
      (name) => !/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/u.test(name),
      "holds an invisible character",
    )
    .refine(
      (name) => /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u.test(name),
      "needs a letter or a digit",
    ),
});
