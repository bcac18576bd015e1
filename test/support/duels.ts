// Duels between players of the API.
import { expect } from 'vitest';
import { duelTerms } from '../../shared/duels/terms.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { type ApiPlayer, mutation, outcomes, recording } from './api-player.ts';
import { playRun, randomId } from './runs.ts';

/** Lengths of play that score nothing, a little, and more, in any arena. */
export const RUSH_TICKS = { nothing: 1, low: 200, high: 600 };

export const opening = (to: string | null, fields: object = {}) => ({
  ...mutation('duel.open'),
  duelId: randomId(),
  attemptId: randomId(),
  to,
  ...fields,
});

export function attemptAt(duelId: string, attemptId: string, maxTicks = RUSH_TICKS.low): Run {
  return playRun({ id: attemptId, ...duelTerms(duelId), maxTicks });
}

export async function duelOf(player: ApiPlayer, duelId: string) {
  await player.sync();
  return player.mirror.duels.get(duelId)!;
}

/** Opens a duel and leaves it unplayed. Returns its id. */
export async function openDuel(player: ApiPlayer, to: string | null, fields?: object) {
  const open = opening(to, fields);
  expect(outcomes(await player.sync(open))).toEqual(['applied']);
  return open.duelId;
}

/** Plays and sends the player's own attempt. */
export async function playDuel(player: ApiPlayer, duelId: string, maxTicks?: number) {
  const run = attemptAt(duelId, (await duelOf(player, duelId)).attemptId, maxTicks);
  const [result] = (await player.sync(recording(run))).results;
  expect(result.status).toBe('applied');
  return { ...run, result };
}

/** A whole duel, which the opener wins. Returns its id. */
export async function beat(winner: ApiPlayer, loser: ApiPlayer, fields?: object) {
  const duelId = await openDuel(winner, loser.username, fields);
  await playDuel(winner, duelId);
  await playDuel(loser, duelId, RUSH_TICKS.nothing);
  return duelId;
}
