import { expect, test } from 'vitest';
import { pointsHistory, ratingMoves } from '../../../../../client/web/screens/profile/points-history.ts';
import { DAY_MS } from '../../../../../shared/challenges/deadlines.ts';

const on = (day: number, points: number) => ({ timeMs: day * DAY_MS, points });

test('results stand as far apart as their dates, and the chart ends today', () => {
  expect(pointsHistory([on(1, 100), on(2, -40), on(16, 10)], 570, 20 * DAY_MS)).toEqual([
    { along: 0, total: 500 },
    { along: 0.05, total: 600 },
    { along: expect.closeTo(0.1), total: 560 },
    { along: expect.closeTo(0.8), total: 570 },
  ]);
});

test('a clock that is behind the server draws nothing off the chart', () => {
  const alongs = (...moves: ReturnType<typeof on>[]) => pointsHistory(moves, 0, 0).map(({ along }) => along);
  expect(alongs(on(1, 10))).toEqual([0, 0.05]);
  expect(alongs(on(1, 10), on(3, 10))).toEqual([0, 0.05, 1]);
});

test("a rating's chart ends at the rating, though its kept history is older", () => {
  const step = (day: number, change: number, rating: number) => ({
    createdAt: new Date(day * DAY_MS).toISOString(),
    change,
    rating,
  });
  const history = [step(1, 162, 1662), step(2, -30, 1632)];
  expect(ratingMoves(history, 1632, 5 * DAY_MS)).toEqual([on(1, 162), on(2, -30)]);
  expect(ratingMoves(history, 1640, 5 * DAY_MS)).toEqual([on(1, 162), on(2, -30), on(5, 8)]);
  expect(ratingMoves([], 1640, 5 * DAY_MS)).toEqual([]);
});
