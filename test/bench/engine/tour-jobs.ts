// What the worker threads of the Tour's benchmark do. The ids are fixed, so its table is the same everywhere.
import { stageMaze } from '../../../shared/maze-game/mazes/names.ts';
import { TOUR } from '../../../shared/maze-game/run.ts';
import { autoplay } from '../../../shared/pilots/autoplay.ts';
import { createRival, type Skill } from '../../../shared/pilots/rival.ts';
import { idOf } from '../../support/positions.ts';
import { createDotEater, createLateDotEater } from './baselines.ts';

/** Far from the ids that the medals were set with. */
const FIRST_SEED = 1_000_000;
const LATE_TICKS = 24;

export interface Job {
  player: 'late eater' | 'eater' | Skill;
  stage: number;
  games: number;
}

function pilotFor(player: Job['player']) {
  if (player === 'late eater') return createLateDotEater(LATE_TICKS);
  return player === 'eater' ? createDotEater() : createRival(player);
}

export function playStage({ player, stage, games }: Job) {
  return Array.from({ length: games }, (_, nth) => {
    const { game } = autoplay(pilotFor(player), {
      id: idOf(FIRST_SEED + nth),
      rules: TOUR,
      maze: stageMaze(stage),
    });
    return { score: game.score, ticks: game.tick };
  });
}
