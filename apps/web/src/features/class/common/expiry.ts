import { EXPIRY_WARNING_DAYS } from "@lastmove/protocol";

const DAY_MS = 24 * 60 * 60 * 1000;

export function expiryDate(expiresAt: number): string {
  return new Date(expiresAt).toLocaleDateString("en-GB", { dateStyle: "long" });
}

/** Undefined while the end is far off. */
export function expiryWarning(expiresAt: number, now: number): string | undefined {
  return expiresAt - now < EXPIRY_WARNING_DAYS * DAY_MS
    ? `This class will be deleted on ${expiryDate(expiresAt)}, unless a teacher opens it before then.`
    : undefined;
}
