import { addDays } from '../../../../shared/leagues/days.ts';

/** Days in a row on which the Daily was played. Today does not break a streak until it is over. */
export function dailyStreak(datesPlayed: readonly string[], today: string): number {
  const played = new Set(datesPlayed);
  let streak = 0;
  for (let day = played.has(today) ? today : addDays(today, -1); played.has(day); day = addDays(day, -1))
    streak++;
  return streak;
}
