import { createGame } from '../../../../shared/maze-game/game.ts';
import { advance, isFinished, startPlayback } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { PHASE_TICKS } from '../../../../shared/maze-game/state.ts';
import { step } from '../../../../shared/maze-game/step.ts';
import { createGator } from '../../../../shared/pilots/gator.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { advanceScene, createScene, type Scene } from '../../maze/scene.ts';
import type { Plan } from './plan.ts';

/** A game that plays itself behind the start screen. */
export interface Demo {
  scene: Scene;
  /** False once it has ended. */
  tick(): boolean;
}

/** The rival's run if there is one, to show what must be beaten. Otherwise, Gator plays. */
export function createDemo({ rules, maze }: Plan, rivalRun?: Run): Demo {
  if (rivalRun) {
    const playback = startPlayback(rivalRun);
    const scene = createScene(playback.game);
    const tick = (): boolean => {
      advanceScene(scene, () => advance(playback, 1));
      return !isFinished(playback);
    };
    return { scene, tick };
  }

  const game = createGame({ id: randomId(), rules, maze });
  const gator = createGator();
  while (game.tick < PHASE_TICKS.ready) step(game, null);
  const scene = createScene(game);
  const tick = (): boolean => {
    advanceScene(scene, () => step(game, gator.steer(game)));
    return game.phase !== 'over';
  };
  return { scene, tick };
}
