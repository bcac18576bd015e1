import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { modeOf, modeTitle as titleOf, type Terms } from '../../../shared/maze-game/play-modes.ts';
import { medalFor } from '../../../shared/tour/medals.ts';
import type { Result } from './summary.ts';

/** Such as "Classic", "Daily 2026-03-14" or "Tour stage 7 (relaxed)". */
export function modeTitle(game: Terms & { relaxed?: boolean }): string {
  return titleOfTerms(game) + (game.relaxed ? ' (relaxed)' : '');
}

function titleOfTerms(terms: Terms): string {
  const maze = parseMazeName(terms.maze);
  if (maze?.kind === 'stage') return `${titleOf('tour')} stage ${maze.number}`;
  return titleOf(modeOf(terms)) + (maze?.kind === 'daily' ? ` ${maze.date}` : '');
}

/** How far a game got, such as "level 3", "gold medal" or "12 halves cleared". */
export function describeReach(mazeName: string, { score, level }: Result): string {
  const maze = parseMazeName(mazeName);
  if (maze?.kind === 'arena') return `${level - 1} ${level === 2 ? 'half' : 'halves'} cleared`;
  return maze?.kind === 'stage' ? `${medalFor(maze.number, score) ?? 'no'} medal` : `level ${level}`;
}
