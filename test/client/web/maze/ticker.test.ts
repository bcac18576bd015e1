import { afterEach, expect, test, vi } from 'vitest';
import { advanceScene, createScene, positionOf } from '../../../../client/web/maze/scene.ts';
import { Ticker } from '../../../../client/web/maze/ticker.ts';
import { NO_EVENTS } from '../../../../shared/maze-game/events.ts';
import { createGame } from '../../../../shared/maze-game/game.ts';
import { TILE } from '../../../../shared/maze-game/maze.ts';

const newScene = () => createScene(createGame({ id: '0'.repeat(32), rules: 'classic/1', maze: 'main' }));

/** Returns a function that shows one frame at a given time. */
function fakeScreen() {
  let pending: FrameRequestCallback | undefined;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((pending = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (pending = undefined));
  return (nowMs: number) => pending?.(nowMs);
}

afterEach(() => vi.unstubAllGlobals());

test.each([30, 60, 90, 120, 144])('ten seconds at %i Hz are 600 ticks, drawn in even steps', (hertz) => {
  const showFrame = fakeScreen();
  const scene = newScene();
  const drawn: number[] = [];
  let ticks = 0;
  const walk = () => ((scene.game.player.y += 80), ticks++, NO_EVENTS);
  new Ticker({
    tick: () => advanceScene(scene, walk),
    draw: (blend) => ticks > 0 && drawn.push(positionOf(scene, 0, blend).y),
  }).start();

  for (let frame = 0; frame <= hertz * 10; frame++) showFrame((frame * 1000) / hertz);

  expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(1);
  for (let frame = 1; frame < drawn.length; frame++) {
    expect(drawn[frame] - drawn[frame - 1]).toBeCloseTo((80 * 60) / hertz);
  }
});

test('a slow frame runs six ticks at most, and a freeze runs none and is reported', () => {
  const showFrame = fakeScreen();
  const handlers = { tick: vi.fn<() => void>(), draw: vi.fn<() => void>(), stalled: vi.fn<() => void>() };
  new Ticker(handlers).start();

  showFrame(0);
  showFrame(900);
  expect(handlers.tick).toHaveBeenCalledTimes(6);
  expect(handlers.stalled).not.toHaveBeenCalled();

  showFrame(5900);
  expect(handlers.tick).toHaveBeenCalledTimes(6);
  expect(handlers.stalled).toHaveBeenCalledOnce();
});

test('an actor that wraps in the tunnel is drawn at the edge, not across the maze', () => {
  const scene = newScene();
  const { player, maze } = scene.game;
  player.x = maze.cols * TILE - 40;
  advanceScene(scene, () => ((player.x = 40), NO_EVENTS));

  expect([0, 0.5, 1].map((blend) => positionOf(scene, 0, blend).x)).toEqual([-40, 0, 40]);
});
