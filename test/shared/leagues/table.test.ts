import { expect, test } from 'vitest';
import { pointsAfter, pointsFor, tableOf } from '../../../shared/leagues/table.ts';
import { improvementOf, trophiesOf } from '../../../shared/leagues/trophies.ts';

test('a round gives 1 point, and 1 for each member who scored less or stayed away', () => {
  expect(pointsFor([900, 100, 500], 3)).toEqual([3, 1, 2]);
  expect(pointsFor([0], 4)).toEqual([4]);
  expect(pointsFor([500, 500, 100], 5)).toEqual([4, 4, 3]);
  expect(pointsFor([7], 1)).toEqual([1]);
});

test('a season counts the best 5 of 7 rounds, or 20 of 28', () => {
  const [week] = tableOf([{ days: [1, 3, 2, 3, 1, 2, 1] }], 7);
  expect(week).toMatchObject({ points: 11, dropped: [4, 6] });
  expect(tableOf([{ days: [1, null, 2, 3, 1, null, 1] }], 7)[0]).toMatchObject({ points: 8, dropped: [] });
  const month = Array.from({ length: 28 }, (_, day) => day + 1);
  expect(tableOf([{ days: month }], 28)[0]).toMatchObject({ points: 370, dropped: [0, 1, 2, 3, 4, 5, 6, 7] });
  expect([0, 1, 5, 6, 7].map((days) => pointsAfter(week.days, days, 7))).toEqual([0, 1, 10, 11, 11]);
});

test('equal points share a rank, and movement is since the day before the latest', () => {
  const members = [
    { name: 'Ann', days: [4, 1, null] },
    { name: 'Bob', days: [3, 2, null] },
    { name: 'Cat', days: [2, 4, null] },
    { name: 'Dan', days: [1, 3, null] },
  ];
  expect(tableOf(members, 7).map(({ name, rank, movement }) => [name, rank, movement])).toEqual([
    ['Cat', 1, 2],
    ['Ann', 2, -1],
    ['Bob', 2, 0],
    ['Dan', 4, 0],
  ]);
});

test('nobody moves on the first day that has results', () => {
  const table = tableOf([{ days: [null, 2] }, { days: [null, 1] }], 7);
  expect(table.map(({ movement }) => movement)).toEqual([0, 0]);
});

test('improvement is relative, and needs three rounds', () => {
  expect(improvementOf([100, 9999, 300])).toBe(0.5);
  expect(improvementOf([100, 300])).toBe(0);
  expect(improvementOf([0, 0, 0])).toBe(0);
});

test('the weakest can be the most improved, and the champion cannot', () => {
  const [best, middling, weakest] = [
    [1000, 9000, 90_000],
    [5000, 6000, 7000],
    [100, 150, 200],
  ].map((scores) => ({ scores }));
  expect(trophiesOf([best, middling, weakest])).toEqual({ champion: best, mostImproved: weakest });
  expect(trophiesOf([best, { scores: [3, 2, 1] }])).toEqual({ champion: best });
  expect(trophiesOf([best, { scores: [] }])).toEqual({});
});
