import { InvalidArgumentError, Option } from "commander";

const HOUR_MS = 60 * 60 * 1000;
const UNITS: Record<string, number> = { h: HOUR_MS, d: 24 * HOUR_MS, w: 7 * 24 * HOUR_MS };

const twoDigits = (n: number): string => String(n).padStart(2, "0");

/** The day on the user's own calendar, as 2026-03-09. */
export function dayOf(time: number | string): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The Monday that begins the week. */
export function weekOf(time: number): string {
  const date = new Date(time);
  return dayOf(date.setDate(date.getDate() - ((date.getDay() + 6) % 7)));
}

/** The time on the user's own clock, as 14:05:09. */
export function clockOf(time: string): string {
  const date = new Date(time);
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(":");
}

export const period = (from: string, to: string): string =>
  dayOf(from) === dayOf(to) ? `on ${dayOf(from)}` : `from ${dayOf(from)} to ${dayOf(to)}`;

/** Milliseconds since the epoch. */
function parseSince(value: string, now: number): number {
  const [, amount, unit = ""] = /^(\d{1,5})([hdw])$/.exec(value) ?? [];
  if (amount) return now - Number(amount) * (UNITS[unit] as number);
  const [, day, clock = "T00:00"] = /^(\d{4}-\d\d-\d\d)(T[\d:.]{5,16}(?:Z|[+-]\d\d:\d\d)?)?$/.exec(value) ?? [];
  const time = Date.parse(day + clock);
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(time) || dayOf(`${day}T12:00`) !== day)
    throw new InvalidArgumentError("Give a day such as 2026-03-09, or an age such as 12h, 7d or 4w.");
  return time;
}

export const sinceOption = (): Option =>
  new Option("--since <when>", "only from this day (2026-03-09) or age (12h, 7d, 4w) on").argParser((value) =>
    parseSince(value, Date.now()),
  );
