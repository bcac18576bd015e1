import type { Input } from './direction.ts';
import { type Events, NO_EVENTS } from './events.ts';
import { endGame, sitOut } from './phases.ts';
import type { Game } from './state.ts';

/**
 * Advances the game by one tick, in place. A game that is over stays as it is.
 *
 * Nothing that this calls may allocate, which is why the engine loops by index and not by iterator.
 */
export function step(game: Game, input: Input): Events {
  const { phase } = game;
  if (phase === 'over') return NO_EVENTS;
  if (input !== null) game.player.turn = input;
  game.tick++;
  game.phaseTicks++;
  const events = phase === 'playing' ? game.rules.play(game) : sitOut(game, phase);
  return game.tick === game.rules.lastTick ? events | endGame(game) : events;
}
