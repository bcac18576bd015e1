import { expect, test } from 'vitest';
import { findBoard } from '../../../../../client/web/screens/leaderboards/boards.ts';

test.each([
  ['', { name: 'points' }],
  [' Classic ', { name: 'classic', mode: 'classic' }],
  ['daily', { name: 'daily-2026-03-02', mode: 'daily', date: '2026-03-02' }],
  ['DAILY-2025-12-31', { name: 'daily-2025-12-31', mode: 'daily', date: '2025-12-31' }],
  ['daily-2026-13-45', { name: 'daily-2026-13-45', mode: 'daily' }],
  ['hunter', { name: 'hunter' }],
])('the board %j', (asked, board) => {
  expect(findBoard(asked, '2026-03-02')).toEqual(board);
});
