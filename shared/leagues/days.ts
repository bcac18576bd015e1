// A league's days are the dates of its time zone, written as `2026-03-02`. Such a day may last 23 or 25
// hours, and may have no 00:00.
import { DAY_MS } from '../challenges/deadlines.ts';

const MINUTE_MS = 60_000;

/** Making one costs as much as a hundred uses of it. */
const clocks = new Map<string, Intl.DateTimeFormat>();

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const clock = clocks.get(key) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(key, clock);
  return clock;
}

/** An IANA name, in any case. Some engines also take an offset such as `+01:00`, which others would not. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z][\w/+-]*$/i.test(name) && Boolean(clockIn(name));
  } catch {
    return false;
  }
}

/** What a clock in the zone shows at an instant, as the instant at which one in UTC shows the same. */
function wallTime(time: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(clockIn(timeZone).format(time)) ?? [];
  return time + (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dateIn = (timeZone: string, time: number): string => utcDate(wallTime(time, timeZone));

export const addDays = (date: string, days: number): string => utcDate(Date.parse(date) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The first instant at which the zone's clocks have reached that hour of the date. By default, its start. */
export function instantIn(timeZone: string, date: string, hour = 0): number {
  const wall = Date.parse(date) + hour * 60 * MINUTE_MS;
  // The offset is either the one of a day before or the one of a day after.
  const candidates = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - (wallTime(near, timeZone) - near));
  return Math.min(...candidates.filter((time) => wallTime(time, timeZone) >= wall));
}
