import { GAME_TITLES } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { playerText } from '../../ui/player-name.ts';
import { contestOf } from './contests.ts';
import { gameName } from './game-name.ts';
import type { Plan } from './plan.ts';
import { rivalName } from './rivals.ts';

/** What a game is called on its pause sheet, and among paused games. */
export async function gameTitle(plan: Plan): Promise<string> {
  const found = await contestOf(plan.context);
  if (found) return found.contest.title(plan, found.id);
  const [{ opponent }, game] = [plan.context, gameName(plan)];
  if (opponent) return say(GAME_TITLES.dare, { name: playerText(opponent), game });
  const name = await rivalName(plan.context);
  return name ? say(GAME_TITLES.race, { name, game }) : game;
}
