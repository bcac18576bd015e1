import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dateIn, instantIn, isTimeZone } from '../../../shared/leagues/days.ts';
import { oldestHeld, seasonOn } from '../../../shared/leagues/seasons.ts';

const HOUR_MS = 3_600_000;

test.each([
  ['an ordinary day', 'Asia/Kolkata', '2026-03-02', '2026-03-01T18:30:00.000Z', 24],
  ['the day that clocks go forward', 'Europe/Berlin', '2026-03-29', '2026-03-28T23:00:00.000Z', 23],
  ['the day that clocks go back', 'America/New_York', '2026-11-01', '2026-11-01T04:00:00.000Z', 25],
  ['a day with no 00:00', 'America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00:00.000Z', 23],
  ['a day with 00:00 twice', 'America/Havana', '2023-11-05', '2023-11-05T04:00:00.000Z', 25],
  ['a day whose last hour comes twice', 'America/Sao_Paulo', '2019-02-16', '2019-02-16T02:00:00.000Z', 25],
  ['a change of half an hour', 'Australia/Lord_Howe', '2023-10-01', '2023-09-30T13:30:00.000Z', 23.5],
  ['a date that a country skipped', 'Pacific/Apia', '2011-12-30', '2011-12-30T10:00:00.000Z', 0],
  ['the first day on Earth', 'Pacific/Kiritimati', '2026-01-01', '2025-12-31T10:00:00.000Z', 24],
])('%s starts and ends as its clocks say', (_, zone, date, start, hours) => {
  expect(new Date(instantIn(zone, date)).toISOString()).toBe(start);
  expect((instantIn(zone, addDays(date, 1)) - instantIn(zone, date)) / HOUR_MS).toBe(hours);
});

test('an hour is by the clock, and not counted from midnight', () => {
  expect(instantIn('Europe/Berlin', '2026-03-29', 10)).toBe(Date.parse('2026-03-29T08:00Z'));
});

test('in every zone, an instant lies within its own day', () => {
  const times = fc.integer({ min: Date.UTC(2024, 0), max: Date.UTC(2032, 0) });
  const property = fc.property(
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    times,
    (zone, time) => {
      const date = dateIn(zone, time);
      expect(date).toBe(new Date(time).toLocaleDateString('sv', { timeZone: zone }));
      const start = instantIn(zone, date);
      expect([dateIn(zone, start - 1), dateIn(zone, start)]).toEqual([addDays(date, -1), date]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a time zone is an IANA name', () => {
  expect(['UTC', 'europe/paris', 'Asia/Kolkata', 'Etc/GMT+5'].filter(isTimeZone)).toHaveLength(4);
  expect(['', 'Mars/Olympus', '+01:00', 'Europe/Paris ', 'Asia/\u212aolkata'].filter(isTimeZone)).toEqual([]);
});

test('seasons follow one another from the first day', () => {
  const calendar = { firstDate: '2028-02-20', seasonDays: 7 } as const;
  expect(seasonOn(calendar, '2028-02-26')).toEqual({
    number: 1,
    firstDate: '2028-02-20',
    lastDate: '2028-02-26',
  });
  expect(seasonOn(calendar, '2028-02-27')).toEqual({
    number: 2,
    firstDate: '2028-02-27',
    lastDate: '2028-03-04',
  });
  expect(['2028-02-20', '2028-03-04', '2028-03-05'].map((date) => oldestHeld(calendar, date))).toEqual([
    '2028-02-20',
    '2028-02-20',
    '2028-02-27',
  ]);
});

test('days are counted in UTC, across the end of a month', () => {
  expect([addDays('2026-02-28', 1), addDays('2026-03-01', -1)]).toEqual(['2026-03-01', '2026-02-28']);
});
