import { DAY_MS } from '../challenges/deadlines.ts';
import { arenaMaze } from '../maze-game/mazes/names.ts';
import type { Terms } from '../maze-game/play-modes.ts';
import { RUSH } from '../maze-game/run.ts';

/** How long a receiver has to answer a duel, and then how long both have to play. */
export const DUEL_DEADLINE_MS = 7 * DAY_MS;

/** How long before a deadline its one reminder is due. */
export const DUEL_REMINDER_MS = DAY_MS;

/** Of one pair of players, whoever opens them, in a day by UTC. */
export const MAX_RATED_DUELS_A_DAY = 5;

/** The opener's device needs no server to know them. */
export function duelTerms(duelId: string): Terms {
  return { rules: RUSH, maze: arenaMaze(duelId) };
}
