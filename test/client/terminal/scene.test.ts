// The maze's picture and pace, without a terminal.
import { expect, test } from 'vitest';
import { createFrame, encodeChanges, type Frame, write } from '../../../client/terminal/maze/frame.ts';
import { gridToFill, layOut } from '../../../client/terminal/maze/layout.ts';
import { createScene } from '../../../client/terminal/maze/scene.ts';
import { createSession } from '../../../client/terminal/maze/session.ts';
import { spritesFor } from '../../../client/terminal/maze/sprites.ts';
import { frighten } from '../../../shared/maze-game/classic/modes.ts';
import { LEFT, UP } from '../../../shared/maze-game/direction.ts';
import { centreOf } from '../../../shared/maze-game/maze.ts';
import { startRecording } from '../../../shared/maze-game/recording.ts';
import { stepFor } from '../../support/positions.ts';

const WINDOW = { width: 80, height: 24 };
const classic = () => startRecording({ id: '1'.repeat(32), rules: 'classic/1', maze: 'main' });
const textOf = ({ glyphs }: Frame) => glyphs.join('');

test.each([WINDOW, { width: 60, height: 20 }])(
  'at %j the view follows the player to every tile, clear of the pause banner',
  (window) => {
    const { game } = classic();
    const draw = createScene(game);
    const hidden = game.maze.walkable.filter((tile) => {
      Object.assign(game.player, centreOf(game.maze, tile), { tile });
      return !textOf(draw(window, { isPaused: true })).includes('>');
    });
    expect(hidden).toEqual([]);
  },
);

test.each([
  [80, 24],
  [120, 40],
  [200, 50],
])('a maze made to fill %i×%i is in view whole', (width, height) => {
  const grid = gridToFill({ width, height });
  const { view, scale } = layOut(grid, { width, height });
  expect(view.width).toBeGreaterThan((grid.cols - 1) * scale.width);
  expect(view.height).toBeGreaterThan((grid.rows - 1) * scale.height);
  expect(view.height).toBeGreaterThanOrEqual(height - 1);
});

test.each([1, 2])('with tiles %i rows tall, no two things look alike without colour', (height) => {
  const { player, ghosts, dying: _dying, ...others } = spritesFor({ width: 2 * height, height });
  const looks = [...player, ...Object.values(ghosts), ...Object.values(others)].map(String);
  expect(new Set(looks).size).toBe(looks.length);
});

test('fright shows on the ghosts and the panel, and warns before it ends', () => {
  const { game } = classic();
  const look = () => textOf(createScene(game)({ width: 120, height: 40 }, { isPaused: false }));
  expect(look()).not.toContain('Fright');

  frighten(game);
  expect(look().match(/▟~▙/g)).toHaveLength(4);
  expect(look()).toContain(`Fright ${'█'.repeat(12)} `);
  expect(look()).not.toContain('Ending!');

  game.frightTicks = 60;
  expect(look().match(/▟!▙/g)).toHaveLength(4);
  expect(look()).toContain('Ending!');
});

test('a turn pressed early is shown, and taken at the first opening', () => {
  const recording = classic();
  const { player } = recording.game;
  const session = createSession(recording);
  session.steer(UP);
  expect(textOf(session.frame(17, WINDOW))).toContain('Turn   ↑');
  expect(player.direction).toBe(LEFT);
  for (let frame = 0; frame < 25; frame++) session.frame(100, WINDOW);
  expect(player.direction).toBe(UP);
});

test('time passes at 60 ticks a second, never in a burst, and not while paused', () => {
  const recording = classic();
  const session = createSession(recording);
  for (let frame = 0; frame < 43; frame++) session.frame(70, WINDOW);
  expect(recording.game.tick).toBe(180);
  session.frame(5000, WINDOW);
  expect(recording.game.tick).toBe(186);
  session.togglePause();
  session.frame(100, WINDOW);
  expect(recording.game.tick).toBe(186);
});

test('only the cells that differ are sent', () => {
  const [before, after] = [createFrame(WINDOW), createFrame(WINDOW)];
  expect(encodeChanges(before, after, 1)).toBe('');
  write(after, { x: 78, y: 2 }, 'abc', 'gold');
  write(after, { x: 0, y: 3 }, 'd', 'gold');
  expect(encodeChanges(before, after, 1)).toBe('\x1b[3;79H\x1b[0mab\x1b[4;1Hd');
});

test('a stage shows its clock, its next medal and what its street brings', () => {
  const look = (stage: number, ticks: number) => {
    const { game } = startRecording({ id: '1'.repeat(32), rules: 'tour/1', maze: `stage/1/${stage}` });
    stepFor(game, ticks);
    return textOf(createScene(game)({ width: 120, height: 40 }, { isPaused: false }));
  };
  expect(look(1, 0)).toMatch(/Tour stage 1 .*500 for bronze.*Time +2:00/);
  expect(look(5, 0)).toContain('□');
  expect(look(9, 0)).toContain('▸');
  expect(look(17, 0)).toMatch(/^[^●]*¡[^●]*$/);
  expect(look(13, 0)).toContain('▟B▙');
  expect(look(13, 100)).not.toContain('▟B▙');
  expect(look(13, 100)).toContain('°');
});

test('Rush shows its clock, multiplier and where the dots are in place of lives, and ends with the bell', () => {
  const { game } = startRecording({ id: '1'.repeat(32), rules: 'rush/1', maze: 'arena/1/c0ffee00' });
  const text = () => textOf(createScene(game)(WINDOW, { isPaused: false }));
  Object.assign(game.rush, { multiplier: 3, riseTicks: 150, leftDots: 0, rightDots: 41 });
  Object.assign(game, { tick: 90 + 61 * 60, level: 2, captures: 5 });
  expect(text()).toMatch(/Rush.*Points ×3 ████░░░░.*Chain  5.*Dots   41 →.*Time   1:59/);
  expect(text()).not.toContain('Lives');
  stepFor(game, 119 * 60);
  expect(text()).toContain('TIME!');
});
