import { modeOf, modeTitle } from '../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../shared/maze-game/run.ts';

export const modeName = (game: Pick<Run, 'rules' | 'maze'>): string => modeTitle(modeOf(game));
