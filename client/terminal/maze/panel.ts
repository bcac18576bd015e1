import { isFlashing, isFrightEnding } from '../../../shared/maze-game/classic/modes.ts';
import { LAST_SECONDS, secondsLeft } from '../../../shared/maze-game/clock.ts';
import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { RUSH } from '../../../shared/maze-game/run.ts';
import { newestHalf } from '../../../shared/maze-game/rush/halves.ts';
import { riseShare } from '../../../shared/maze-game/rush/pace.ts';
import { type Game, TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import type { Activity } from '../../../shared/pilots/pilot.ts';
import { medalScores, nextMedal, stageIn } from '../../../shared/tour/medals.ts';
import { modeTitle } from '../runs/describe.ts';
import { createFrame, type Frame, write } from './frame.ts';
import { PANEL_WIDTH } from './layout.ts';
import type { Pen } from './palette.ts';

/** Stretches of text, each with its pen. */
type Line = [text: string, pen: Pen][];

/** By direction. */
const ARROWS = '↑←↓→';
const RISE_CELLS = 8;

function note(text: string, pen: Pen = 'muted'): Line {
  return [[text, pen]];
}

function entry(label: string, value: string | number, pen: Pen = 'text'): Line {
  return [
    [label.padEnd(7), 'muted'],
    [String(value), pen],
  ];
}

/** In the Tour, the next medal takes the place of the level. */
function goalLine({ maze, level, score }: Game): Line {
  const stage = stageIn(maze.name);
  if (!stage) return entry('Level', level);
  const medal = nextMedal(stage, score);
  return medal ? note(`${medalScores(stage)[medal]} for ${medal}`, 'lime') : note('Gold!', 'gold');
}

function clockLine(game: Game): Line {
  const seconds = secondsLeft(game);
  if (seconds === null) return [];
  return entry(
    'Time',
    formatDuration(seconds * TICKS_PER_SECOND),
    seconds <= LAST_SECONDS ? 'red solid' : 'text',
  );
}

function lifeLines(game: Game): Line[] {
  return [
    entry('Lives', `${game.lives} ${'♥'.repeat(game.lives)}`, 'red'),
    goalLine(game),
    entry('Dots', game.dotsLeft),
  ];
}

/** The half with dots may be out of view, so an arrow points to it. */
function rushLines(game: Game): Line[] {
  const { multiplier, leftDots, rightDots } = game.rush;
  const rise = '█'.repeat(riseShare(game) * RISE_CELLS).padEnd(RISE_CELLS, '░');
  const dots = newestHalf(game) === 'left' ? `← ${leftDots}` : `${rightDots} →`;
  return [
    entry('Points', `×${multiplier} ${rise}`, 'pink'),
    entry('Chain', game.captures, game.captures > 0 ? 'cyan' : 'muted'),
    entry('Dots', game.level === 1 ? `← ${leftDots}  ${rightDots} →` : dots),
  ];
}

/** A bar that loses a cell every half second, and a warning before the ghosts turn. */
function frightLines(game: Game): Line[] {
  if (game.frightTicks === 0) return [[], []];
  const bar = '█'.repeat(Math.ceil((2 * game.frightTicks) / TICKS_PER_SECOND));
  const warning = isFrightEnding(game) ? entry('', 'Ending!', 'red') : [];
  return [entry('Fright', bar, isFlashing(game) ? 'text' : 'fright'), warning];
}

function steeringLines({ player: { turn, direction } }: Game, activity: Activity | undefined): Line[] {
  if (activity) return [note('The computer is'), note(activity, 'lime')];
  const isTurnWaiting = turn !== null && turn !== direction;
  return [isTurnWaiting ? entry('Turn', ARROWS[turn], 'gold') : [], note('Arrows or WASD')];
}

/** The scoreboard beside the maze. `activity` is what the pilot is doing, if one is playing. */
export function drawPanel(game: Game, activity: Activity | undefined): Frame {
  const lines: Line[] = [
    note('█▀▀ █ █ █▀█ █▄█ █▀█', 'gold'),
    note('█▄▄ █▀█ █▄█ █ █ █▀▀', 'gold'),
    note('╶──── D U E L ────╴', 'mint'),
    [],
    note(modeTitle({ rules: game.rules.name, maze: game.maze.name }), 'text'),
    [],
    entry('Score', game.score, 'gold'),
    ...(game.rules.name === RUSH ? rushLines(game) : lifeLines(game)),
    clockLine(game),
    ...frightLines(game),
    [],
    ...steeringLines(game, activity),
    note('Space pauses'),
    note('Esc quits'),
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
