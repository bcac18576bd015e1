import { expect, test } from 'vitest';
import { Coach } from '../../../../../client/web/screens/play/stage/coach.ts';
import { createGame } from '../../../../../shared/maze-game/game.ts';
import { step } from '../../../../../shared/maze-game/step.ts';
import { createRival } from '../../../../../shared/pilots/rival.ts';
import { rivalStart } from '../../../../../shared/tour/medals.ts';
import { LESSONS } from '../../../../../shared/words/en/stage.ts';
import { SHARP } from '../../../../support/tour.ts';

/** Each sentence that a player of the stage is told, with the state of the game when it came. */
function lessonsIn(stage: number) {
  const [game, pilot, coach] = [createGame(rivalStart(stage)), createRival(SHARP), new Coach(stage)];
  const told: { sentence: string; tick: number; frightTicks: number }[] = [];
  for (let last; game.phase !== 'over'; step(game, pilot.steer(game))) {
    const lesson = coach.lessonAt(game);
    if (lesson && lesson !== last)
      told.push({ sentence: lesson.sentence, tick: game.tick, frightTicks: game.frightTicks });
    last = lesson;
  }
  return told;
}

test('the first street, and the first stage of each other, tell every sentence once, with time to read each', () => {
  const stages = [1, 2, 3, 4, 5, 9, 13, 17].map(lessonsIn);
  expect(
    stages
      .flat()
      .map(({ sentence }) => sentence)
      .sort(),
  ).toEqual(Object.keys(LESSONS).sort());
  const gaps = stages.flatMap((told) => told.slice(1).map(({ tick }, index) => tick - told[index].tick));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(90);
});

test('what is said about fright is said during it', () => {
  const told = lessonsIn(2).filter(({ sentence }) => ['hollow', 'flashing'].includes(sentence));
  expect(told.map(({ frightTicks }) => frightTicks > 0)).toEqual([true, true]);
});
