import { modeOf, modeTitle } from '../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../shared/maze-game/run.ts';

export const modeName = (game: Pick<Run, 'rules' | 'maze'>): string => modeTitle(modeOf(game));

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const UNITS_MS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const relativeTime = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

/** "3 hours ago", "just now", "in 29 days". */
export function fromNow(time: string): string {
  const aheadMs = Date.parse(time) - Date.now();
  const unit = UNITS_MS.find(([, ms]) => Math.abs(aheadMs) >= ms);
  return unit ? relativeTime.format(Math.round(aheadMs / unit[1]), unit[0]) : 'just now';
}
