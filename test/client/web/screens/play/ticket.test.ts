import { expect, test } from 'vitest';
import { attemptOutcome, raceOutcome } from '../../../../../client/web/screens/play/contest/outcome.ts';
import { nextGoal, nextMilestone } from '../../../../../client/web/screens/play/next-goal.ts';
import { figuresOf } from '../../../../../client/web/screens/play/run-figures.ts';
import { createGame } from '../../../../../shared/maze-game/game.ts';
import { advance, isFinished, startPlayback } from '../../../../../shared/maze-game/playback.ts';
import { type KnownChallenge, resultOf } from '../../../../../sw/store/result.ts';
import { playRun } from '../../../../support/runs.ts';
import golden from '../../../../shared/maze-game/golden/runs.json' with { type: 'json' };

const id = '1'.repeat(32);
const gameAt = (state) => Object.assign(createGame({ id, rules: 'classic/1', maze: 'main' }), state);

test.each([
  [1500, 'won', '1,000 ahead.'],
  [490, 'lost', '10 short.'],
  [500, 'tie', 'Not a dot between you.'],
])('a race of %i against 500 is %s', (score, kind, detail) => {
  expect(raceOutcome(score, 500)).toMatchObject({ kind, detail });
});

test.each([
  [{ score: 390 }, 9000, { name: 'Ada', score: 400 }, 'Next: catch Ada', '10 to go'],
  [{ score: 400 }, 9000, { name: 'Ada', score: 400 }, 'Next: your best, 9,000', '8,600 to go'],
  [{ score: 2500, dotsLeft: 1 }, 0, undefined, 'Next: clear the maze', '1 dot to go'],
  [{ score: 9000, level: 2 }, 9000, undefined, 'Next: reach 10,000', '1,000 to go'],
])('after %o with a best of %i, there is something to aim for', (state, best, rival, aim, remainder) => {
  const goal = nextGoal(gameAt(state), best, rival);
  expect(goal).toMatchObject({ aim, remainder });
  expect(goal.reached).toBeGreaterThan(0);
  expect(goal.reached).toBeLessThan(1);
});

const NOW = Date.parse('2026-03-01T00:00:00Z');
const ACCEPTED = {
  from: 'Bob',
  to: 'Ada',
  stake: 90,
  state: 'accepted',
  attemptId: id,
  deadline: '2026-03-02T00:00:00Z',
};
const SETTLED = { state: 'settled', settledBy: 'attempt' };
const played = (score: number) => ({ attempt: { score, isUnsent: false } });

test.each<[number, object, string, string]>([
  [100, {}, 'void', 'Game over'],
  [100, played(100), 'hopeful', 'You matched the stake'],
  [100, { ...played(100), ...SETTLED, winner: 'Ada', attemptScore: 100 }, 'won', 'You won 90 points'],
  [90, { ...played(90), ...SETTLED, winner: 'Ada', attemptScore: 90 }, 'tie', 'You won 90 points'],
  [80, played(80), 'lost', 'You fell short'],
  [100, { ...played(100), ...SETTLED, winner: 'Bob', attemptScore: 10 }, 'void', 'Settled elsewhere'],
  [100, { ...played(100), state: 'cancelled', cancelReason: 'account_deleted' }, 'void', 'Called off'],
  [100, { ...played(100), deadline: '2026-02-28T00:00:00Z' }, 'void', 'Past the deadline'],
])('an attempt of %i at a stake of 90, with %j, shows as %s', (score, changes, kind, headline) => {
  const challenge = { ...ACCEPTED, ...changes } as KnownChallenge;
  const result = resultOf(challenge, 'Ada', NOW);
  expect(attemptOutcome(score, { ...challenge, result })).toMatchObject({ kind, headline });
});

test('a milestone is always ahead', () => {
  expect([0, 1000, 7500, 999_990].map(nextMilestone)).toEqual([1000, 1500, 10_000, 1_000_000]);
});

test("a run's figures account for its dots and its ghosts", () => {
  const run = playRun({ id, maxTicks: 3000 });
  const playback = startPlayback(run);
  const { game } = playback;
  const prizes: number[] = [];
  while (!isFinished(playback)) {
    const before = game.score;
    advance(playback, 1);
    if (game.phase === 'capture' && game.score > before) prizes.push(game.prizePoints);
  }

  expect(game.level).toBe(1);
  expect(figuresOf(run)).toEqual({
    dots: gameAt({}).dotsLeft - game.dotsLeft,
    ghosts: prizes.length,
    // The ghosts of a chain are worth 200, 400, 800 and 1,600.
    bestChain: Math.log2(Math.max(...prizes) / 100),
  });
});

test('the figures count the dots and the ghosts that rockets take', () => {
  const { run } = golden.find(({ name }) => name === 'The Tour, gold on stage 17')!;
  const playback = startPlayback(run);
  const { game } = playback;
  let sentHome = 0;
  while (!isFinished(playback)) {
    const wereOut = game.ghosts.filter(({ mode }) => mode !== 'returning');
    advance(playback, 1);
    sentHome += wereOut.filter(({ mode }) => mode === 'returning').length;
  }
  expect(sentHome).toBeGreaterThan(0);
  expect(figuresOf(run)).toMatchObject({ dots: game.maze.dotCount, ghosts: sentHome });
});
