import { ticksLeft } from '../../../shared/maze-game/clock.ts';
import { rowOf } from '../../../shared/maze-game/maze.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import type { Activity } from '../../../shared/pilots/pilot.ts';
import { drawBoard } from './board.ts';
import { createFrame, type Frame, paste, type Size, write, writeCentred } from './frame.ts';
import { isTooSmall, layOut, type Scale, SMALLEST_WINDOW } from './layout.ts';
import type { Colour } from './palette.ts';
import { drawPanel } from './panel.ts';
import { outlineWalls, type WallCell } from './walls.ts';

interface Status {
  isPaused: boolean;
  activity?: Activity;
}

const BANNER_WIDTH = 21;

/** A banner goes in the half of the view that the player is not in, so that they can find themselves. */
function drawBanner(
  board: Frame,
  { maze, player }: Game,
  headline: string,
  note: string,
  colour: Colour,
): void {
  const x = Math.floor(board.width / 2);
  const isPlayerLow = rowOf(maze, player.tile) > maze.rows / 2;
  const top = Math.floor(board.height * (isPlayerLow ? 0.25 : 0.75)) - 2;
  const [edge, gap] = ['═'.repeat(BANNER_WIDTH), ' '.repeat(BANNER_WIDTH)];
  [`╔${edge}╗`, `║${gap}║`, `║${gap}║`, `╚${edge}╝`].forEach((row, down) =>
    writeCentred(board, { x, y: top + down }, row, colour),
  );
  writeCentred(board, { x, y: top + 1 }, headline, colour);
  writeCentred(board, { x, y: top + 2 }, note, 'text');
}

function ending(game: Game): [headline: string, Colour] {
  if (game.rules.endsWhenCleared && game.dotsLeft === 0) return ['STAGE CLEAR', 'mint'];
  return ticksLeft(game) === 0 ? ['TIME!', 'gold'] : ['GAME OVER', 'red'];
}

function drawTooSmall(window: Size): Frame {
  const frame = createFrame(window);
  const lines = [
    `Needs ${SMALLEST_WINDOW.width}x${SMALLEST_WINDOW.height}`,
    'Paused: too small',
    `Now ${window.width}x${window.height}`,
    'Esc quits',
  ];
  lines.forEach((line, y) => write(frame, { x: 0, y }, line, y === 0 ? 'gold' : 'text'));
  return frame;
}

/** Returns what draws the game as it stands, for a window of any size. */
export function createScene(game: Game): (window: Size, status: Status) => Frame {
  const outlines = new Map<Scale, WallCell[]>();

  return (window, { isPaused, activity }) => {
    if (isTooSmall(window)) return drawTooSmall(window);
    const layout = layOut(game.maze, window);
    const walls = outlines.get(layout.scale) ?? outlineWalls(game.maze, layout.scale);
    outlines.set(layout.scale, walls);

    const board = drawBoard(game, layout, walls);
    const [headline, colour] = ending(game);
    if (game.phase === 'over') drawBanner(board, game, headline, `Score ${game.score}`, colour);
    else if (isPaused) drawBanner(board, game, 'PAUSED', 'Space resumes', 'gold');

    const panel = drawPanel(game, activity);
    const frame = createFrame(window);
    paste(frame, layout.view, board);
    paste(frame, { x: layout.panelX, y: Math.floor((window.height - panel.height) / 2) }, panel);
    return frame;
  };
}
