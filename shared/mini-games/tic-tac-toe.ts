import { SMALL_GAMES, TIC_TAC_TOE } from '../words/en/small-games.ts';
import { say } from '../words/say.ts';

export type Mark = 'X' | 'O';
export type Outcome = Mark | 'draw';

/** Nine squares, row by row from the top left. X moves first, so a board tells whose turn it is. */
export type Board = readonly (Mark | null)[];

export const EMPTY_BOARD: Board = [null, null, null, null, null, null, null, null, null];

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function freeSquares(board: Board): number[] {
  return [...board.keys()].filter((square) => !board[square]);
}

export function markToMove(board: Board): Mark {
  return freeSquares(board).length % 2 === 1 ? 'X' : 'O';
}

/** The board after the player to move takes a free square. */
export function place(board: Board, square: number): Board {
  return board.with(square, markToMove(board));
}

export function winningLine(board: Board): number[] | undefined {
  return LINES.find(([a, b, c]) => board[a] && board[a] === board[b] && board[a] === board[c]);
}

/** How the game ended, or null while it goes on. */
export function outcome(board: Board): Outcome | null {
  const line = winningLine(board);
  if (line) return board[line[0]];
  return board.includes(null) ? null : 'draw';
}

/** `computer` is the mark that the computer played, if it did. */
export function describeOutcome(result: Outcome, computer?: Mark): string {
  if (result === 'draw') return say(SMALL_GAMES.draw);
  if (!computer) return say(TIC_TAC_TOE.markWins, { mark: result });
  return say(result === computer ? TIC_TAC_TOE.computerWins : TIC_TAC_TOE.youWin);
}
