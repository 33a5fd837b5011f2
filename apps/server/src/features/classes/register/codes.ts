import { fail, ok, plain } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import type { Caller } from "../../../kernel";
import type { RateLimits } from "../../../platform/limits/rate-limits";
import type { ClassStore } from "../common/store";

export const NO_SUCH_CODE = fail("not-found", "No class has that code. Look at the board again.");

/** A class's code or a card, in any case and spacing. */
export function readCode(typed: string): string {
  return plain(typed).toUpperCase().replace(/[\s-]/g, "");
}

/**
 * Only wrong codes count, and an address's count holds up only those who have guessed wrong themselves.
 * The QR code carries the class's id, which cannot be guessed and is never slowed.
 */
export async function classIdForCode(
  code: string,
  { playerId, address }: Caller,
  classes: ClassStore,
  limits: RateLimits,
): Promise<Answer<string>> {
  const hasErred = await limits.hasSpent("guesses", playerId);
  const [own, shared] = [
    await limits.spend("guesses", playerId),
    await limits.spend("guessesByAddress", address),
  ];
  const limited = own ?? (hasErred ? shared : undefined);
  if (limited) return fail("rate-limited", `${limited.error.message} Or scan the QR code.`);
  const row = await classes.find("code", readCode(code));
  if (row === undefined) return NO_SUCH_CODE;
  await Promise.all([
    limits.refund("guesses", playerId),
    limits.refund("guessesByAddress", address),
  ]);
  return ok(row.id);
}
