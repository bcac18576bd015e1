import { TIME } from './en/time.ts';
import { lazily, LOCALE } from './locale.ts';
import { say } from './say.ts';

const UNITS_MS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const relative = lazily(() => new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' }));

/** "3 hours ago", "just now", "in 29 days". */
export function fromNow(time: string): string {
  const aheadMs = Date.parse(time) - Date.now();
  const unit = UNITS_MS.find(([, ms]) => Math.abs(aheadMs) >= ms);
  return unit ? relative().format(Math.round(aheadMs / unit[1]), unit[0]) : say(TIME.justNow);
}
