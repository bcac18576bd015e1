import { expect, test } from 'vitest';
import { cueEffects, type Effect, EFFECTS } from '../../../../client/web/sound/effects.ts';
import { LAYERS, Music } from '../../../../client/web/sound/music.ts';
import { bellAfter } from '../../../../shared/maze-game/clock.ts';
import { LEFT } from '../../../../shared/maze-game/direction.ts';
import { NO_EVENTS } from '../../../../shared/maze-game/events.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { putGhost, quietGame } from '../../../support/positions.ts';

const nameIn = (table: object, value: unknown) =>
  Object.entries(table).find(([, each]) => each === value)![0];

/** The notes that eight seconds of a frozen position bring. */
function listenTo(game: Game, timeOf = (tick: number) => tick / 60) {
  const notes: { layer: string; time: number }[] = [];
  const music = new Music({
    playNote: (layer, _pitch, time) => void notes.push({ layer: nameIn(LAYERS, layer), time }),
  });
  for (let tick = 0; tick < 480; tick++) music.follow(game, timeOf(tick));
  return notes;
}

const layersIn = (game: Game) => [...new Set(listenTo(game).map(({ layer }) => layer))].toSorted().join(' ');

function withClock(secondsLeft: number): Game {
  const game = quietGame();
  const lastTick = bellAfter(180);
  return { ...game, rules: { ...game.rules, lastTick }, tick: lastTick - 60 * secondsLeft };
}

test('layers come in as a ghost nears, and change over while it is frightened', () => {
  const game = quietGame();
  expect(layersIn(game)).toBe('floor melody pluck');
  putGhost(game, 'blinky', [18, 29], LEFT);
  expect(layersIn(game)).toBe('chase floor melody pluck');
  putGhost(game, 'blinky', [23, 29], LEFT);
  expect(layersIn(game)).toBe('chase floor heartbeat melody pluck');
  putGhost(game, 'blinky', [23, 29], LEFT, 'frightened');
  expect(layersIn(game)).toBe('floor hunt pluck');
  game.phase = 'dying';
  expect(layersIn(game)).toBe('');
});

test('the clock, or without one the dots, quickens the music and adds to it', () => {
  const plucks = (game: Game) => listenTo(game).filter(({ layer }) => layer === 'pluck').length;
  expect(plucks(withClock(60))).toBe(plucks(withClock(170)));
  expect(plucks(withClock(10))).toBeGreaterThan(1.25 * plucks(withClock(60)));
  expect(layersIn(withClock(30))).toBe('blocks floor melody pluck');
  expect(layersIn(withClock(10))).toBe('blocks finale floor pluck');
  expect(plucks({ ...quietGame(), dotsLeft: 5 })).toBeGreaterThan(1.25 * plucks(quietGame()));
});

test('the rhythm is the same at 30 frames a second, and a freeze is not made up for', () => {
  const game = quietGame();
  const smooth = listenTo(game);
  expect(listenTo(game, (tick) => Math.floor(tick / 2) / 30).slice(0, 50)).toEqual(smooth.slice(0, 50));
  const frozen = listenTo(game, (tick) => tick / 60 + (tick < 240 ? 0 : 100));
  expect(frozen.filter(({ time }) => time > 4.1 && time < 104)).toEqual([]);
});

test('each of the last ten seconds is marked, and then the bell', () => {
  const game = withClock(12);
  const cued: Effect[] = [];
  while (game.tick++ < game.rules.lastTick) cueEffects(game, NO_EVENTS, (effect) => cued.push(effect));
  expect(cued.map((effect) => nameIn(EFFECTS, effect))).toEqual([...Array(10).fill('second'), 'bell']);
});
