/** The parts that several schemas share. */

import * as z from "zod";
import { LONGEST_TITLE } from "./classes";
import {
  LONGEST_CLOCK,
  LONGEST_ID,
  LONGEST_INCREMENT,
  LONGEST_NAME,
  SHORTEST_CLOCK,
} from "./limits";

/** Databases cut text at NUL, and cannot hold half of a surrogate pair. */
export function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, { abort: true })
    .regex(/^[^\0\p{Cs}]*$/u, "holds a character that is not text");
}

export const id = text(LONGEST_ID).min(1);
export const version = z.int().nonnegative();

/** One line that others will read. */
function label(longest: number): z.ZodType<string, string> {
  return (
    text(10 * longest)
      .transform((typed) => typed.normalize("NFC").replace(/\s+/g, " ").trim())
      .refine((typed) => [...typed].length <= longest, `may have at most ${longest} characters`)
      // Joiners are spelling in some scripts; other invisible characters can reorder a page's text.
      .refine(
        (typed) => !/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/u.test(typed),
        "holds an invisible character",
      )
      .refine(
        (typed) => /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u.test(typed),
        "needs a letter or a digit",
      )
  );
}

export const name = label(LONGEST_NAME);
export const title = label(LONGEST_TITLE);

export const clock = z
  .object({
    initial: z.number().min(SHORTEST_CLOCK).max(LONGEST_CLOCK),
    increment: z.number().min(0).max(LONGEST_INCREMENT),
  })
  .nullish();

export const freshLevel = z.literal([1, 2, 3, 4]);
