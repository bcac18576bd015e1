import { DAY_MS } from '../../../../shared/challenges/deadlines.ts';

const dayBefore = (date: string): string => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** Days in a row on which the Daily was played. Today does not break a streak until it is over. */
export function dailyStreak(datesPlayed: readonly string[], today: string): number {
  const played = new Set(datesPlayed);
  let streak = 0;
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day))
    streak++;
  return streak;
}
