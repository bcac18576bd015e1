import { expect, test } from 'vitest';
import {
  type Board,
  describeOutcome,
  EMPTY_BOARD,
  freeSquares,
  outcome,
  place,
  winningLine,
} from '../../../shared/mini-games/tic-tac-toe.ts';

test('the possible games end as they are known to', () => {
  const endings = { X: 0, O: 0, draw: 0 };
  const playOut = (board: Board) => {
    const result = outcome(board);
    if (result) endings[result]++;
    else for (const square of freeSquares(board)) playOut(place(board, square));
  };
  playOut(EMPTY_BOARD);
  expect(endings).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
});

test('a win names its line', () => {
  expect(winningLine([2, 0, 4, 1, 6].reduce(place, EMPTY_BOARD))).toEqual([2, 4, 6]);
});

test('the result is told from the side of whoever played', () => {
  expect(describeOutcome('O')).toBe('O wins!');
  expect(describeOutcome('O', 'O')).toBe('The computer wins.');
  expect(describeOutcome('O', 'X')).toBe('You win!');
  expect(describeOutcome('draw', 'X')).toBe('It is a draw.');
});
