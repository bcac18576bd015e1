import { TIME } from './en/time.ts';
import { lazily, ownFormats } from './locale.ts';
import { say } from './say.ts';

const UNITS_MS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const relative = lazily(() => new Intl.RelativeTimeFormat(ownFormats(), { numeric: 'auto' }));

const day = lazily(
  () =>
    new Intl.DateTimeFormat(ownFormats(), {
      weekday: 'long',
      month: 'long',
      day: 'numeric',
      timeZone: 'UTC',
    }),
);
const date = lazily(() => new Intl.DateTimeFormat(ownFormats(), { dateStyle: 'medium' }));
const clock = lazily(() => new Intl.DateTimeFormat(ownFormats(), { timeStyle: 'short' }));

/** "Monday, March 2" for `2026-03-02`, in every time zone. */
export const formatDay = (isoDate: string): string => day().format(Date.parse(isoDate));

/** "Mar 2, 2026", by the device's time zone. */
export const formatDate = (time: string): string => date().format(Date.parse(time));

/** "4:00 PM", by the device's time zone. */
export const formatTime = (time: string): string => clock().format(Date.parse(time));

/** "3 hours ago", "just now", "in 29 days". */
export function fromNow(time: string): string {
  // oxlint-disable-next-line no-restricted-properties -- These are words for the moment at hand, not rules.
  const aheadMs = Date.parse(time) - Date.now();
  const unit = UNITS_MS.find(([, ms]) => Math.abs(aheadMs) >= ms);
  return unit ? relative().format(Math.round(aheadMs / unit[1]), unit[0]) : say(TIME.justNow);
}
