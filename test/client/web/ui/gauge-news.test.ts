import { expect, test } from 'vitest';
import { GaugeNews } from '../../../../client/web/ui/gauge-news.ts';
import { startedGame } from '../../../support/positions.ts';

test('a screen reader is told of each change in Rush once, and of nothing that came before it began', () => {
  const game = startedGame({ rules: 'rush/1', maze: 'arena/1/c0ffee00' });
  const news = new GaugeNews();
  const after = (change: object, rush: object = {}) =>
    news.about(Object.assign(game, change, { rush: { ...game.rush, ...rush } }));
  const tickAt = (secondsLeft: number) => 10_890 - 60 * secondsLeft;

  expect(after({ tick: tickAt(61), level: 5 }, { multiplier: 3 })).toBe('');
  expect(after({ tick: tickAt(60) })).toBe('One minute left.');
  expect(after({ tick: tickAt(59), captures: 1 })).toBe('One minute left.');
  expect(after({ captures: 2 })).toBe('Chain of 2.');
  expect(after({ level: 6 }, { leftDots: 0, multiplier: 4 })).toBe('Multiplier 4. New dots on the right.');
  expect(after({ phase: 'dying', captures: 0 }, { multiplier: 1 })).toBe(
    'Caught. The multiplier is back to 1.',
  );
  expect(after({ tick: tickAt(10) })).toBe('10 seconds left.');
});
