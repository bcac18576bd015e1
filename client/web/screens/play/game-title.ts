import { parseMazeName } from '../../../../shared/maze-game/mazes/names.ts';
import { formatDay } from '../../../../shared/words/dates.ts';
import { GAME_TITLES } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { modeName } from '../../ui/mode-name.ts';
import type { Plan } from './plan.ts';
import { rivalName } from './rivals.ts';

/** What a game is called on its pause sheet, and among paused games. */
export async function gameTitle(plan: Plan): Promise<string> {
  const { challengeId, opponent } = plan.context;
  const maze = parseMazeName(plan.maze);
  const game =
    maze?.kind === 'daily' ? say(GAME_TITLES.daily, { date: formatDay(maze.date) }) : modeName(plan);
  if (opponent) return say(GAME_TITLES.rematch, { name: opponent, game });
  const name = await rivalName(plan.context);
  if (name) return say(challengeId ? GAME_TITLES.attempt : GAME_TITLES.race, { name, game });
  return game;
}
