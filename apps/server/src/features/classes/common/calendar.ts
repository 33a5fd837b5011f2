import { TZDate } from "@date-fns/tz";
import { DAYS_KEPT } from "@lastmove/protocol";
import { DAY_MS } from "../../../platform/time/time";
import type { ClassRow } from "./tables";

export const UNUSED_FOR_MS: number = DAYS_KEPT.idleClass * DAY_MS;

/** A class stored in format 006 has none until a teacher gives it one. */
export function zoneOf({ time_zone: zone }: Pick<ClassRow, "time_zone">): string {
  return zone ?? "UTC";
}

/** As `2027-01-15` and `16:30`. A spreadsheet reads the first as a date in any language, but only by itself. */
export function localDateAndTime(at: number, zone: string): string[] {
  return new TZDate(at, zone).toISOString().slice(0, 16).split("T");
}

/** The date of the week's Monday. */
export function weekOf(at: number, zone: string): string {
  const date = new TZDate(at, zone);
  date.setDate(date.getDate() - ((date.getDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

/** A due date that has passed its schema, in milliseconds since 1970. */
export function readDue(due: string | number | null, zone: string): number | null {
  if (typeof due !== "string") return due;
  if (/T.*[Z+-]/.test(due)) return Date.parse(due);
  const [year = 0, month = 1, day = 1, ...time] = due.split(/[-T:.]/).map(Number);
  const [hour = 23, minute = 59, second = time.length === 0 ? 59 : 0] = time;
  return new TZDate(year, month - 1, day, hour, minute, second, zone).getTime();
}
