import { parseMazeName } from '../../../../shared/maze-game/mazes/names.ts';
import { formatDay } from '../../../../shared/words/dates.ts';
import { GAME_TITLES } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { modeName } from '../../ui/mode-name.ts';
import type { Plan } from './plan.ts';

/** A game's mode, or the day of a Daily. */
export function gameName(plan: Plan): string {
  const maze = parseMazeName(plan.maze);
  return maze?.kind === 'daily' ? say(GAME_TITLES.daily, { date: formatDay(maze.date) }) : modeName(plan);
}
