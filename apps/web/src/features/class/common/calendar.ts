import type { ClassView } from "@lastmove/protocol";

const DAY_MS = 24 * 60 * 60 * 1000;
/** The time of homework that was given only a date. */
const END_OF_DAY = "23:59";

/** A class's dates go by the server's clock and the class's zone, whatever a device says. */
export type Calendar = Pick<ClassView, "now" | "timeZone">;

/** As date and time fields hold them: `2027-01-15`, and `16:30` or nothing for the day's end. */
export interface DayAndTime {
  readonly day: string;
  readonly time: string;
}

/** A class that has no zone yet takes its teacher's. */
export function zoneOf({ timeZone }: Calendar): string {
  return timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function dayAndTime(at: number, calendar: Calendar): DayAndTime {
  const parts = new Intl.DateTimeFormat("en-GB", {
    dateStyle: "short",
    timeStyle: "short",
    timeZone: zoneOf(calendar),
  }).formatToParts(at);
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  const time = `${hour}:${minute}`;
  return { day: `${year}-${month}-${day}`, time: time === END_OF_DAY ? "" : time };
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

function writeDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day)
    .toLocaleDateString("en-GB", { ...options, timeZone: "UTC" })
    .replace(",", "");
}

/** "15 Jan" */
export function shortDay(day: string): string {
  return writeDay(day, { day: "numeric", month: "short" });
}

/** "Fri 15 Jan 2027" */
export function dateWords(at: number, calendar: Calendar): string {
  const { day } = dayAndTime(at, calendar);
  return writeDay(day, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}

/** "tomorrow at 16:30", or "on Friday 15 January" */
export function whenWords(at: number, calendar: Calendar): string {
  const { time } = dayAndTime(at, calendar);
  return dayWords(at, calendar) + (time && ` at ${time}`);
}

/** "yesterday", or "on Friday 15 January" */
export function dayWords(at: number, calendar: Calendar): string {
  const { day } = dayAndTime(at, calendar);
  const today = dayAndTime(calendar.now, calendar).day;
  const near = {
    [addDays(today, -1)]: "yesterday",
    [today]: "today",
    [addDays(today, 1)]: "tomorrow",
  };
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return (
    near[day] ?? `on ${writeDay(day, { weekday: "long", day: "numeric", month: "long", year })}`
  );
}

export function isPast(due: number | null, { now }: Calendar): boolean {
  return due !== null && due < now;
}

export function dueWords(due: number | null, calendar: Calendar): string {
  if (due === null) return "No due date";
  return `${isPast(due, calendar) ? "Was due" : "Due"} ${whenWords(due, calendar)}`;
}
