import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { MODE_NAMES, modeOf } from '../../../shared/maze-game/play-modes.ts';
import type { RunStart } from '../../../shared/maze-game/run.ts';

/** "Classic", "Daily 2026-03-14" or "Hunter". */
export function modeTitle(start: Omit<RunStart, 'id'>): string {
  const maze = parseMazeName(start.maze);
  return MODE_NAMES[modeOf(start)] + (maze?.kind === 'daily' ? ` ${maze.date}` : '');
}
