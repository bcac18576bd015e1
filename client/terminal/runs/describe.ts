import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { modeOf, modeTitle as titleOf, type Terms } from '../../../shared/maze-game/play-modes.ts';

/** Such as "Classic", "Daily 2026-03-14" or "Tour stage 7 (relaxed)". */
export function modeTitle(game: Terms & { relaxed?: boolean }): string {
  return titleOfTerms(game) + (game.relaxed ? ' (relaxed)' : '');
}

function titleOfTerms(terms: Terms): string {
  const maze = parseMazeName(terms.maze);
  if (maze?.kind === 'stage') return `${titleOf('tour')} stage ${maze.number}`;
  return titleOf(modeOf(terms)) + (maze?.kind === 'daily' ? ` ${maze.date}` : '');
}
