import { expect, test } from 'vitest';
import { expansion, loadExpansion } from '../../../shared/maze-game/expansion.browser.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { modeOf, MODES, modeTitle, newTerms } from '../../../shared/maze-game/play-modes.ts';

const OCCASION = { date: '2026-03-14', seed: 'c0ffee00', cols: 21, rows: 33 };

test.each(MODES)('a new game of %s can be played, and is of that mode', (mode) => {
  const terms = newTerms(mode, OCCASION);
  const { rules, maze } = createGame({ id: '1'.repeat(32), ...terms });
  expect(modeOf({ rules: rules.name, maze: maze.name })).toBe(mode);
});

test.each([
  ['hunter/2', 'gen/1/21x21/c0ffee00'],
  ['hunter/2', 'main'],
  ['classic/2', 'daily/1/2026-03-14'],
  ['classic/1', 'daily/2/2026-03-14'],
  ['hunter/1', 'main'],
])('%s in %s is no mode, and has no mode’s title', (rules, maze) => {
  expect(modeOf({ rules, maze })).toBeUndefined();
  expect(modeTitle(modeOf({ rules, maze }))).toBe('A newer mode');
});

test('a browser that has not loaded the expansion is told what to await', async () => {
  expect(expansion).toThrow('loadExpansion');
  await loadExpansion();
  expect(expansion().rules['hunter/1'].lives).toBe(1);
});
