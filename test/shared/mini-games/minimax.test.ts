import { describe, expect, test } from 'vitest';
import { computerMove, type Difficulty } from '../../../shared/mini-games/minimax.ts';
import {
  type Board,
  EMPTY_BOARD,
  freeSquares,
  type Mark,
  markToMove,
  outcome,
  place,
} from '../../../shared/mini-games/tic-tac-toe.ts';

const parseBoard = (text: string) =>
  text.match(/[XO.]/g)!.map((square) => (square === '.' ? null : square)) as Board;

const other = (mark: Mark) => (mark === 'X' ? 'O' : 'X');

/** The same boards come up again and again. */
function remembered<Args extends unknown[], Answer>(work: (...args: Args) => Answer) {
  const answers = new Map<string, Answer>();
  return (...args: Args): Answer => {
    const key = args.join();
    if (!answers.has(key)) answers.set(key, work(...args));
    return answers.get(key)!;
  };
}

/** The tests' own judge, which shares no arithmetic with minimax: can `mark` win whatever the other does? */
const forcesWin = remembered((board: Board, mark: Mark): boolean => {
  if (outcome(board)) return outcome(board) === mark;
  const wins = (square: number) => forcesWin(place(board, square), mark);
  return markToMove(board) === mark ? freeSquares(board).some(wins) : freeSquares(board).every(wins);
});

function prospect(board: Board, mark: Mark) {
  if (forcesWin(board, mark)) return 'win';
  return forcesWin(board, other(mark)) ? 'lose' : 'draw';
}

/** Every square that the computer may choose, whatever it draws. */
const possibleMoves = remembered((board: Board, difficulty: Difficulty) => {
  const moves = freeSquares(board).map((_, nth) => computerMove(board, difficulty, (count) => nth % count));
  return [...new Set(moves)];
});

/** Every board that comes up in any game of any opponent against the computer. */
function walk(computer: Mark, difficulty: Difficulty) {
  const boards = new Map([[EMPTY_BOARD.join(), EMPTY_BOARD]]);
  for (const board of boards.values()) {
    if (outcome(board)) continue;
    const squares = markToMove(board) === computer ? possibleMoves(board, difficulty) : freeSquares(board);
    for (const next of squares.map((square) => place(board, square))) boards.set(next.join(), next);
  }
  const all = [...boards.values()];
  return {
    turns: all.filter((board) => !outcome(board) && markToMove(board) === computer),
    outcomes: new Set(all.map(outcome).filter(Boolean)),
  };
}

describe.each(['X', 'O'] as const)('in every game of the computer as %s', (computer) => {
  test.each(['win', 'draw'] as const)('%s never loses', (difficulty) => {
    const { outcomes } = walk(computer, difficulty);
    expect(outcomes).toContain('draw');
    expect(outcomes).not.toContain(other(computer));
  });

  test('win takes every forced win', () => {
    const chances = walk(computer, 'win').turns.filter((board) => forcesWin(board, computer));
    const missed = chances.filter((board) =>
      possibleMoves(board, 'win').some((square) => !forcesWin(place(board, square), computer)),
    );
    expect(chances.length).toBeGreaterThan(100);
    expect(missed).toEqual([]);
  });

  test.each([
    ['win', ['win', 'draw', 'lose']],
    ['draw', ['draw', 'win', 'lose']],
    ['lose', ['lose', 'draw', 'win']],
  ] as const)('%s picks a move that is best by the aims %j', (difficulty, aims) => {
    for (const board of walk(computer, difficulty).turns) {
      const after = (square: number) => prospect(place(board, square), computer);
      const withinReach = freeSquares(board).map(after);
      const dearest = aims.find((aim) => withinReach.includes(aim));
      expect(new Set(possibleMoves(board, difficulty).map(after))).toEqual(new Set([dearest]));
    }
  });
});

test('with a win on the board, win takes it, draw blocks, and lose does neither', () => {
  const board = parseBoard('XX. OO. ...');
  expect(possibleMoves(board, 'win')).toEqual([2]);
  expect(possibleMoves(board, 'draw')).toEqual([5]);
  expect(possibleMoves(board, 'lose')).toEqual([6, 7, 8]);
});

test('win finishes at once although a slower win is just as sure', () => {
  expect(possibleMoves(parseBoard('XO. XO. ...'), 'win')).toEqual([6]);
  expect(possibleMoves(parseBoard('XOO .X. ...'), 'win')).toEqual([8]);
});

test('the opening varies', () => {
  expect(possibleMoves(EMPTY_BOARD, 'win')).toHaveLength(9);
});
