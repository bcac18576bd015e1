import { expect, test } from 'vitest';
import { dailyStreak } from '../../../../../client/web/screens/play/streak.ts';

test.each([
  ['nothing played', [], 0],
  ['today alone', ['2028-03-01'], 1],
  ['across a leap day', ['2028-02-28', '2028-02-29', '2028-03-01'], 3],
  ['today still to play', ['2028-02-28', '2028-02-29'], 2],
  ['a day missed', ['2028-02-27', '2028-02-28', '2028-03-01'], 1],
  ['yesterday missed', ['2028-02-28'], 0],
])('the streak with %s', (_, dates, streak) => {
  expect(dailyStreak(dates, '2028-03-01')).toBe(streak);
});
