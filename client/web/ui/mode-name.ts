import { modeOf, modeTitle } from '../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { stageIn } from '../../../shared/tour/medals.ts';
import { TOUR } from '../../../shared/words/en/tour.ts';
import { say } from '../../../shared/words/say.ts';

export function modeName(game: Pick<Run, 'rules' | 'maze'>): string {
  const mode = modeOf(game);
  return mode === 'tour' ? say(TOUR.run, { stage: stageIn(game.maze)! }) : modeTitle(mode);
}
