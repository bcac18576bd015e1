import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { modeOf, modeTitle as titleOf, type Terms } from '../../../shared/maze-game/play-modes.ts';

/** Such as "Classic" or "Daily 2026-03-14". */
export function modeTitle(terms: Terms): string {
  const maze = parseMazeName(terms.maze);
  return titleOf(modeOf(terms)) + (maze?.kind === 'daily' ? ` ${maze.date}` : '');
}
