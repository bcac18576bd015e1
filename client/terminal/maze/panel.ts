import { isFlashing, isFrightEnding } from '../../../shared/maze-game/classic/modes.ts';
import { type Game, TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import type { Activity } from '../../../shared/pilots/pilot.ts';
import { modeTitle } from '../runs/describe.ts';
import { createFrame, type Frame, write } from './frame.ts';
import { PANEL_WIDTH } from './layout.ts';
import type { Pen } from './palette.ts';

/** Stretches of text, each with its pen. */
type Line = [text: string, pen: Pen][];

const LOGO: Line[] = [
  [['█▀▀ █ █ █▀█ █▄█ █▀█', 'gold']],
  [['█▄▄ █▀█ █▄█ █ █ █▀▀', 'gold']],
  [['╶──── D U E L ────╴', 'mint']],
];

/** By direction. */
const ARROWS = '↑←↓→';

function entry(label: string, value: string | number, pen: Pen = 'text'): Line {
  return [
    [label.padEnd(7), 'muted'],
    [String(value), pen],
  ];
}

/** A bar that loses a cell every half second, and a warning before the ghosts turn. */
function frightLines(game: Game): Line[] {
  if (game.frightTicks === 0) return [[], []];
  const bar = '█'.repeat(Math.ceil((2 * game.frightTicks) / TICKS_PER_SECOND));
  const warning = isFrightEnding(game) ? entry('', 'Ending!', 'red') : [];
  return [entry('Fright', bar, isFlashing(game) ? 'text' : 'fright'), warning];
}

function steeringLines({ player }: Game, activity: Activity | undefined): Line[] {
  if (activity) return [[['The computer is', 'muted']], [[activity, 'lime']]];
  const isWaiting = player.turn !== null && player.turn !== player.direction;
  return [isWaiting ? entry('Turn', ARROWS[player.turn ?? 0], 'gold') : [], [['Arrows or WASD', 'muted']]];
}

/** The scoreboard beside the maze. `activity` is what the pilot is doing, if one is playing. */
export function drawPanel(game: Game, activity: Activity | undefined): Frame {
  const lines: Line[] = [
    ...LOGO,
    [],
    [[modeTitle({ rules: game.rules.name, maze: game.maze.name }), 'text']],
    [],
    entry('Score', game.score, 'gold'),
    entry('Lives', `${game.lives} ${'♥'.repeat(game.lives)}`, 'red'),
    entry('Level', game.level),
    entry('Dots', game.dotsLeft),
    [],
    ...frightLines(game),
    [],
    ...steeringLines(game, activity),
    [['Space pauses', 'muted']],
    [['Esc quits', 'muted']],
  ];

  const frame = createFrame({ width: PANEL_WIDTH, height: lines.length });
  lines.forEach((line, y) => {
    let x = 0;
    for (const [text, pen] of line) {
      write(frame, { x, y }, text, pen);
      x += text.length;
    }
  });
  return frame;
}
