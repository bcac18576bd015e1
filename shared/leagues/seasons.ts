import { addDays, daysBetween } from './days.ts';

export const SEASON_LENGTHS = [7, 28] as const;
export type SeasonDays = (typeof SEASON_LENGTHS)[number];

/** How many of a member's rounds count in a season of each length: their best. */
export const COUNTED_ROUNDS: Record<SeasonDays, number> = { 7: 5, 28: 20 };

export interface Calendar {
  /** The league's first day. */
  firstDate: string;
  seasonDays: SeasonDays;
}

export interface Season {
  /** From 1. */
  number: number;
  firstDate: string;
  lastDate: string;
}

export function seasonNumbered({ firstDate, seasonDays }: Calendar, number: number): Season {
  const start = addDays(firstDate, (number - 1) * seasonDays);
  return { number, firstDate: start, lastDate: addDays(start, seasonDays - 1) };
}

export function seasonOn(calendar: Calendar, date: string): Season {
  const seasonsPast = Math.floor(daysBetween(calendar.firstDate, date) / calendar.seasonDays);
  return seasonNumbered(calendar, Math.max(0, seasonsPast) + 1);
}

/** A device holds the rounds of this season and the last. This is the date of the oldest. */
export function oldestHeld(calendar: Calendar, today: string): string {
  return seasonNumbered(calendar, Math.max(1, seasonOn(calendar, today).number - 1)).firstDate;
}
