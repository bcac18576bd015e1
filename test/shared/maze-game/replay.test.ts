import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cloneGame } from '../../../shared/maze-game/copy.ts';
import { DIRECTIONS, DOWN, type Input, LEFT, UP } from '../../../shared/maze-game/direction.ts';
import { GAME_OVER } from '../../../shared/maze-game/events.ts';
import { HALF_TILE, TILE, tileAt } from '../../../shared/maze-game/maze.ts';
import { advance, isFinished, replay, startPlayback } from '../../../shared/maze-game/playback.ts';
import { createRandom, drawBelow } from '../../../shared/maze-game/random.ts';
import { record, resumeRecording, startRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { CLASSIC, HUNTER, MAX_INPUTS_LENGTH, MAX_RUN_TICKS } from '../../../shared/maze-game/run.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { idOf } from '../../support/positions.ts';
import { playRun } from '../../support/runs.ts';

const MAIN = { id: idOf(1), rules: CLASSIC, maze: 'main' };
const OPTIONS = { seed: 1, numRuns: 60 };

const starts = fc
  .tuple(
    fc.stringMatching(/^[0-9a-f]{32}$/),
    fc.constantFrom(
      { rules: CLASSIC, maze: 'main' },
      { rules: CLASSIC, maze: 'daily/1/2027-05-05' },
      { rules: HUNTER, maze: 'gen/1/20x33/0badcafe' },
    ),
  )
  .map(([id, setting]) => ({ id, ...setting }));

/** An input for each tick: presses that are held, repeated, let go or mashed. */
const presses = fc
  .array(fc.tuple(fc.constantFrom<Input>(null, ...DIRECTIONS), fc.integer({ min: 1, max: 40 })), {
    maxLength: 300,
    size: 'max',
  })
  .map((holds) => holds.flatMap(([input, ticks]) => Array<Input>(ticks).fill(input)));

const stateOf = (game: Game) => ({ ...game, rules: game.rules.name, maze: game.maze.name });

describe('any game', () => {
  test('verifies, and replays to the same state in slices of any size', () => {
    const property = fc.property(
      starts,
      presses,
      fc.integer({ min: 1, max: 500 }),
      (start, inputs, slice) => {
        const recording = startRecording(start);
        for (const input of inputs) record(recording, input);
        const run = toRun(recording);
        expect(verifyRun(JSON.parse(JSON.stringify(run)))).toEqual({ ok: true, run });
        const playback = startPlayback(run);
        while (!isFinished(playback)) advance(playback, slice);
        expect(stateOf(playback.game)).toEqual(stateOf(recording.game));
      },
    );
    fc.assert(property, OPTIONS);
  });

  test('resumed from any tick ends as the same run', () => {
    const property = fc.property(starts, presses, fc.nat(), (start, inputs, cut) => {
      const whole = startRecording(start);
      let resumed = startRecording(start);
      for (const [tick, input] of inputs.entries()) {
        if (tick === cut % inputs.length) resumed = resumeRecording(toRun(resumed));
        record(whole, input);
        record(resumed, input);
      }
      expect(toRun(resumed)).toEqual(toRun(whole));
    });
    fc.assert(property, OPTIONS);
  });

  test('keeps every actor in the corridors, and the ghosts on their middle lines', () => {
    const property = fc.property(starts, presses, (start, inputs) => {
      const { game } = startRecording(start);
      const { maze, player, ghosts } = game;
      return inputs.every((input) => {
        step(game, input);
        const roaming = ghosts.filter((ghost) => ghost.place === 'maze');
        return (
          [player, ...roaming].every(
            ({ x, y, tile }) => tile === tileAt(maze, x, y) && maze.exits[tile] !== 0,
          ) && roaming.every(({ x, y }) => x % TILE === HALF_TILE || y % TILE === HALF_TILE)
        );
      });
    });
    fc.assert(property, OPTIONS);
  });
});

test.each([CLASSIC, HUNTER])('in %s, a clone has all of the state and shares none of it', (rules) => {
  const playback = startPlayback(playRun({ id: idOf(2), rules, maxTicks: 6000 }));
  while (!isFinished(playback)) {
    advance(playback, 97);
    const before = structuredClone(stateOf(playback.game));
    const clone = cloneGame(playback.game);
    expect(stateOf(clone)).toEqual(before);
    for (let tick = 0; tick < 50; tick++) step(clone, UP);
    expect(stateOf(playback.game)).toEqual(before);
  }
});

describe('a recording', () => {
  test('notes only changes, each with the ticks since the one before', () => {
    const recording = startRecording(MAIN);
    for (const input of [...Array(20).fill(LEFT), ...Array(15).fill(null), UP, UP, DOWN])
      record(recording, input);
    expect(toRun(recording)).toEqual({ ...MAIN, ticks: 38, inputs: '0L35U2D', score: 0 });
  });

  test('ends at six hours', () => {
    const recording = startRecording(MAIN);
    recording.game.tick = MAX_RUN_TICKS - 2;
    expect([UP, DOWN, UP].map((input) => record(recording, input as Input))).toEqual([0, GAME_OVER, 0]);
    expect(toRun(recording)).toMatchObject({ ticks: 1_296_000, inputs: '1295998U1D' });
  });

  test('ends before its inputs overflow', () => {
    const recording = startRecording(MAIN);
    recording.inputs = '1U1D'.repeat(MAX_INPUTS_LENGTH / 4 - 2);
    recording.game.tick = 1_200_000;
    expect([record(recording, UP), record(recording, DOWN)]).toEqual([GAME_OVER, 0]);
    expect(recording.inputs).toHaveLength(512 * 1024);
  });
});

describe('the id', () => {
  test('bears on the very first draw with each of its 128 bits', () => {
    const ids = [0n, ...Array.from({ length: 128 }, (_, bit) => 1n << BigInt(bit))];
    const draws = ids.map((id) => drawBelow(createRandom(id.toString(16).padStart(32, '0')), 1 << 24));
    expect(new Set(draws).size).toBe(129);
  });

  test.each([
    [CLASSIC, 6000],
    [HUNTER, 3000],
  ])('makes the inputs of a good run in %s useless under another', (rules, goodScore) => {
    const run = playRun({ id: idOf(3), rules, maxTicks: 7200 });
    expect(run.score).toBeGreaterThanOrEqual(goodScore);
    const copies = Array.from({ length: 200 }, (_, seed) => replay({ ...run, id: idOf(seed + 4) }).game);
    expect(copies.filter((copy) => copy.score >= run.score).length).toBeLessThan(2);
  });
});
