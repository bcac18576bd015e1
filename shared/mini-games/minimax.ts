import { type Draw, pick } from './chance.ts';
import { type Board, freeSquares, markToMove, outcome, place } from './tic-tac-toe.ts';

export const DIFFICULTIES = ['win', 'draw', 'lose'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const VALUES = { X: 1, O: -1, draw: 0 };

/** What each difficulty wants, dearest first: 1 is its own win, 0 a draw, -1 its loss. */
const AIMS: Record<Difficulty, number[]> = {
  win: [1, 0, -1],
  draw: [0, 1, -1],
  lose: [-1, 0, 1],
};

/** Half a million games pass through only 5,478 boards, so each is valued once. */
const knownValues = new Map<string, number>();

/** The value of a board when both sides play their best from here. */
function minimax(board: Board): number {
  const result = outcome(board);
  if (result) return VALUES[result];

  const key = board.join();
  let value = knownValues.get(key);
  if (value === undefined) {
    const values = freeSquares(board).map((square) => minimax(place(board, square)));
    value = markToMove(board) === 'X' ? Math.max(...values) : Math.min(...values);
    knownValues.set(key, value);
  }
  return value;
}

/** A square that serves the difficulty's dearest aim within reach, drawn from those that do. */
export function computerMove(board: Board, difficulty: Difficulty, draw: Draw): number {
  const side = VALUES[markToMove(board)];
  const rank = (square: number): number => AIMS[difficulty].indexOf(side * minimax(place(board, square)));

  const squares = freeSquares(board);
  const bestRank = Math.min(...squares.map(rank));
  const best = squares.filter((square) => rank(square) === bestRank);
  // Putting off a win that is there for the taking would look like a blunder.
  const finishing = best.filter((square) => outcome(place(board, square)));
  return pick(finishing.length > 0 ? finishing : best, draw);
}
