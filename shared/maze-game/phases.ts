import { CLEARED_LEVEL, DIED, type Events, GAME_OVER, GOT_READY, NO_EVENTS } from './events.ts';
import { type Game, type Phase, PHASE_TICKS } from './state.ts';

export function enterPhase(game: Game, phase: Phase): void {
  game.phase = phase;
  game.phaseTicks = 0;
}

export function killPlayer(game: Game): Events {
  enterPhase(game, 'dying');
  return DIED;
}

export function clearLevel(game: Game): Events {
  enterPhase(game, 'cleared');
  return CLEARED_LEVEL;
}

export function endGame(game: Game): Events {
  enterPhase(game, 'over');
  return GAME_OVER;
}

/** One tick of a phase in which nobody moves. */
export function sitOut(game: Game, phase: keyof typeof PHASE_TICKS): Events {
  if (game.phaseTicks < (phase === 'capture' ? game.rules.captureTicks : PHASE_TICKS[phase]))
    return NO_EVENTS;
  if (phase === 'dying') return game.rules.lives === 0 ? playOn(game) : nextLife(game);
  if (phase === 'cleared') return game.rules.endsWhenCleared ? endGame(game) : nextLevel(game);
  enterPhase(game, 'playing');
  return NO_EVENTS;
}

function playOn(game: Game): Events {
  game.rules.startLife(game);
  enterPhase(game, 'playing');
  return NO_EVENTS;
}

function nextLife(game: Game): Events {
  game.lives--;
  if (game.lives === 0) return endGame(game);
  game.rules.startLife(game);
  enterPhase(game, 'ready');
  return GOT_READY;
}

export function nextLevel(game: Game): Events {
  game.level++;
  game.dots.set(game.maze.dots);
  game.dotsLeft = game.maze.dotCount;
  game.rules.startLevel(game);
  enterPhase(game, 'ready');
  return GOT_READY;
}
