import { dateIn, daysBetween } from '../../../../shared/leagues/days.ts';
import { type Calendar, seasonOn } from '../../../../shared/leagues/seasons.ts';

/** By the device's clock, and never before the league's first day. */
export function todayIn({ timeZone, firstDate }: Calendar & { timeZone: string }, time: number): string {
  const date = dateIn(timeZone, time);
  return date > firstDate ? date : firstDate;
}

/** Where a date falls: on `day` of `days`, in the season with that number. */
export function seasonDay(calendar: Calendar, date: string): { season: number; day: number; days: number } {
  const { number, firstDate } = seasonOn(calendar, date);
  return { season: number, day: daysBetween(firstDate, date) + 1, days: calendar.seasonDays };
}
