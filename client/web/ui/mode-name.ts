import { modeOf, modeTitle } from '../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { stageIn } from '../../../shared/tour/medals.ts';
import { PACE } from '../../../shared/words/en/pace.ts';
import { TOUR } from '../../../shared/words/en/tour.ts';
import { say } from '../../../shared/words/say.ts';

/** A game's name, marked if it was relaxed. */
export const withPace = (game: string, { relaxed }: Pick<Run, 'relaxed'>): string =>
  relaxed ? say(PACE.relaxedGame, { game }) : game;

export function modeName(game: Pick<Run, 'rules' | 'maze' | 'relaxed'>): string {
  const mode = modeOf(game);
  return withPace(mode === 'tour' ? say(TOUR.run, { stage: stageIn(game.maze)! }) : modeTitle(mode), game);
}
