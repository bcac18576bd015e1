import { parseMazeName } from '../../../shared/maze-game/mazes/names.ts';
import { HUNTER, type RunStart } from '../../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';

/** "Classic", "Daily 2026-03-14" or "Hunter". */
export function modeTitle({ rules, maze }: Omit<RunStart, 'id'>): string {
  if (rules === HUNTER) return 'Hunter';
  const name = parseMazeName(maze);
  return name?.kind === 'daily' ? `Daily ${name.date}` : 'Classic';
}

/** Minutes and seconds of play, such as "12:05". */
export function formatDuration(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
