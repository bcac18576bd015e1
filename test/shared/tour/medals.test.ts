import { describe, expect, test } from 'vitest';
import { stageMaze } from '../../../shared/maze-game/mazes/names.ts';
import { toRun } from '../../../shared/maze-game/recording.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { TOUR } from '../../../shared/maze-game/run.ts';
import { takeDot } from '../../../shared/maze-game/tour/scoring.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { autoplay } from '../../../shared/pilots/autoplay.ts';
import { createRival } from '../../../shared/pilots/rival.ts';
import {
  countMedals,
  isOpen,
  type Medal,
  medalFor,
  medalScores,
  rivalScore,
  rivalStart,
  STAGES,
  stageToPlay,
} from '../../../shared/tour/medals.ts';
import { hasEarned, PRIZE_NAMES } from '../../../shared/tour/prizes.ts';
import { createLateDotEater } from '../../bench/engine/baselines.ts';
import { idOf } from '../../support/positions.ts';
import golden from '../maze-game/golden/runs.json' with { type: 'json' };

/** The bests of a player with these medals, from stage 1 on. */
const bestsFor = (medals: Medal[]) =>
  Object.fromEntries(
    medals.map((medal, index) => [stageMaze(index + 1), { score: medalScores(index + 1)[medal] }]),
  );
const times = (count: number, medal: Medal) => Array<Medal>(count).fill(medal);

describe.each(STAGES)('stage %i', (stage) => {
  test('gives gold to a real run', () => {
    const { run } = golden.find(({ name }) => name === `The Tour, gold on stage ${stage}`)!;
    expect(verifyRun(run)).toEqual({ ok: true, run: { ...run, maze: stageMaze(stage) } });
    expect(medalFor(stage, run.score)).toBe('gold');
  });

  // Silver rests on this. If it fails, give the rivals their own copy of what was changed in Gator.
  test('has a rival who clears it, with the score that silver must beat', () => {
    const recording = autoplay(createRival(), rivalStart(stage));
    expect([toRun(recording).score, recording.game.dotsLeft]).toEqual([rivalScore(stage), 0]);
    expect([0, 1].map((lead) => medalFor(stage, rivalScore(stage) + lead))).toEqual(['bronze', 'silver']);
  });

  test('gives bronze for the dots alone, and asks more than the stage before', () => {
    const game = createGame(rivalStart(stage));
    for (const tile of game.maze.walkable) if (game.dots[tile]) takeDot(game, tile);
    expect(game.score).toBeGreaterThanOrEqual(medalScores(stage).bronze);
    expect(medalFor(stage, medalScores(stage).bronze - 1)).toBeUndefined();
    const before = stage > 1 ? medalScores(stage - 1) : { bronze: 0, silver: 0 };
    expect(medalScores(stage).bronze).toBeGreaterThan(before.bronze);
    expect(medalScores(stage).silver).toBeGreaterThan(before.silver);
  });
});

test('a nearest-dot eater whose every press is 400 ms late gets bronze on stage 1', () => {
  const scores = Array.from({ length: 10 }, (_, seed) =>
    autoplay(createLateDotEater(24), { id: idOf(seed), rules: TOUR, maze: stageMaze(1) }),
  ).map(({ game }) => game.score);
  expect(scores.filter((score) => medalFor(1, score)).length).toBeGreaterThanOrEqual(9);
});

test('bronze opens the next stage, and a stage that has been played stays open', () => {
  const open = (bests: ReturnType<typeof bestsFor>) => STAGES.filter((stage) => isOpen(bests, stage));
  expect(open({})).toEqual([1]);
  expect(open({ [stageMaze(1)]: { score: medalScores(1).bronze - 1 } })).toEqual([1]);
  expect(open(bestsFor(['bronze', 'gold']))).toEqual([1, 2, 3]);
  expect(open({ [stageMaze(9)]: { score: 20 } })).toEqual([1, 9]);
});

test('the stage on offer is the first without bronze, then without silver, then without gold', () => {
  expect(stageToPlay(bestsFor(['bronze', 'gold']))).toBe(3);
  expect(stageToPlay(bestsFor(['silver', 'gold', ...times(18, 'bronze')]))).toBe(3);
  expect(stageToPlay(bestsFor(['gold', ...times(19, 'silver')]))).toBe(2);
  expect(stageToPlay(bestsFor(times(20, 'gold')))).toBeUndefined();
});

test('a medal counts as the lesser ones too, toward the skins', () => {
  const earned = (medals: Medal[]) => PRIZE_NAMES.filter((prize) => hasEarned(bestsFor(medals), prize));
  expect(countMedals(bestsFor(['gold', 'bronze', 'silver']), 'silver')).toBe(2);
  expect(earned(times(3, 'gold'))).toEqual([]);
  expect(earned([...times(7, 'silver'), 'bronze'])).toEqual(['dumpling']);
  expect(earned([...times(9, 'gold'), ...times(11, 'bronze')])).toEqual(['dumpling', 'koi', 'cat']);
  expect(earned(times(10, 'gold'))).toEqual(['dumpling', 'koi', 'dragon']);
});
