import type { Draw } from '../../../shared/mini-games/chance.ts';
import { computerMove, DIFFICULTIES } from '../../../shared/mini-games/minimax.ts';
import {
  type Board,
  describeOutcome,
  EMPTY_BOARD,
  type Mark,
  markToMove,
  outcome,
  place,
  winningLine,
} from '../../../shared/mini-games/tic-tac-toe.ts';
import { TIC_TAC_TOE } from '../../../shared/words/en/small-games.ts';
import { ask, choose } from '../io/prompt.ts';
import { tint } from '../io/text.ts';

const MARK_COLOURS = { X: 'red', O: 'cyan' } as const;

/** Free squares show their number, and a winning line is in brackets. */
function formatBoard(board: Board): string {
  const line = winningLine(board);
  const squares = board.map((mark, square) => {
    const face = mark ? tint(['bold', MARK_COLOURS[mark]], mark) : tint('dim', String(square + 1));
    return line?.includes(square) ? `[${face}]` : ` ${face} `;
  });
  const rows = [0, 3, 6].map((start) => `  ${squares.slice(start, start + 3).join('|')}\n`);
  return `\n${rows.join('  ---+---+---\n')}`;
}

function showTutorial(): void {
  console.log(`\n${TIC_TAC_TOE.rules.join('\n')}`);
  console.log('To mark a square, type its number. Here X took 1, 5 and 9, and won:');
  console.log(formatBoard([0, 1, 4, 6, 8].reduce(place, EMPTY_BOARD)));
}

async function askSquare(board: Board): Promise<number> {
  console.log(formatBoard(board));
  for (;;) {
    const answer = await ask(`${markToMove(board)} to move. Which square? (1-9)`);
    const square = Number(answer) - 1;
    if (!/^[1-9]$/.test(answer)) console.log('Please answer with a number from 1 to 9.');
    else if (board[square]) console.log(`Square ${answer} is taken. Pick a free one.`);
    else return square;
  }
}

/** Asks who plays the other side. The computer comes back as its way of moving; a person, as nothing. */
async function askOpponent(draw: Draw): Promise<((board: Board) => number) | undefined> {
  const opponent = await choose('Who do you want to play against?', ['person', 'computer'], {
    human: 'person',
    friend: 'person',
  });
  if (opponent === 'person') return undefined;

  const difficulty = await choose('Difficulty: what should the computer aim for?', DIFFICULTIES, {
    hard: 'win',
    medium: 'draw',
    easy: 'lose',
  });
  return (board) => {
    const square = computerMove(board, difficulty, draw);
    console.log(`The computer takes square ${square + 1}.`);
    return square;
  };
}

export async function playTicTacToe(draw: Draw, computerMark: Mark): Promise<void> {
  if ((await choose('Do you want the tutorial?', ['yes', 'no'])) === 'yes') showTutorial();
  const computer = await askOpponent(draw);

  let board = EMPTY_BOARD;
  let result = outcome(board);
  while (!result) {
    const square = computer && markToMove(board) === computerMark ? computer(board) : await askSquare(board);
    board = place(board, square);
    result = outcome(board);
  }
  console.log(formatBoard(board));
  console.log(tint('bold', describeOutcome(result, computer && computerMark)));
}
