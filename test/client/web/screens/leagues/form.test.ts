import { expect, test } from 'vitest';
import { nearestRival, trendOf } from '../../../../../client/web/screens/leagues/form.ts';
import { storyOf } from '../../../../../client/web/screens/leagues/story.ts';
import { RUSH } from '../../../../../shared/maze-game/run.ts';
import { playRun } from '../../../../support/runs.ts';

const table = Object.entries({ Ann: 12, Bob: 9, Cat: 9, Dan: 2 }).map(([username, points]) => ({
  username,
  points,
}));

test.each([
  ['Ann', { username: 'Bob', gap: 3 }],
  ['Bob', { username: 'Cat', gap: 0 }],
  ['Cat', { username: 'Bob', gap: 0 }],
  ['Dan', { username: 'Cat', gap: -7 }],
  ['Eve', undefined],
])('the nearest rival of %s', (me, rival) => {
  expect(nearestRival(table, me)).toEqual(rival);
});

test('a league of one has no rival', () => {
  expect(nearestRival(table.slice(0, 1), 'Ann')).toBeUndefined();
});

test.each([
  [[100, 150], 150, 0.5],
  [[9000, 100, 100, 100, 110, 120, 130], 120, 0.2],
  [[300, 200], 200, 0],
  [[0, 500], 500, 0],
])('the trend of %j', (scores, average, rise) => {
  expect(trendOf(scores)).toEqual({ average, rise });
});

test('a shared story has a picture for each half minute, and no figure', () => {
  const givenUp = playRun({ rules: RUSH, maxTicks: 120 });
  expect(storyOf(givenUp)).toBe('🏮⬛⬛⬛⬛⬛');
  const neverSteered = { ...givenUp, inputs: '', ticks: 20_000 };
  expect(storyOf(neverSteered)).toMatch(/^(?=.*👻)[🏮⚡👻]{6}$/u);
});
