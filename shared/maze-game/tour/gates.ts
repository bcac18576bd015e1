// A gate swings shut behind the player, who can always pass. A ghost that runs into it is dazed, and breaks it.
import { BROKE_GATE, type Events, NO_EVENTS, SHUT_GATE } from '../events.ts';
import type { Tile } from '../maze.ts';
import { turnRound } from '../movement.ts';
import type { Game, Ghost } from '../state.ts';
import { isHunting } from './ghosts.ts';
import type { Stage } from './stages.ts';

/** A gate's timer is the ticks for which it stays shut, or one of these. */
export const OPEN = 0;
export const BROKEN = -1;

const SHUT_TICKS = 120;
const DAZED_TICKS = 210;

/** Shuts the gate, if there is one, on the tile that the player has just left. */
export function shutGate({ tour: { timers } }: Game, { gates }: Stage, tile: Tile): Events {
  const gate = gates.indexOf(tile);
  if (gate < 0 || timers[gate] !== OPEN) return NO_EVENTS;
  timers[gate] = SHUT_TICKS;
  return SHUT_GATE;
}

export function runGates(game: Game, { gates }: Stage): Events {
  const { ghosts } = game;
  const { timers } = game.tour;
  let events = NO_EVENTS;
  for (let gate = 0; gate < gates.length; gate++) {
    if (timers[gate] <= OPEN) continue;
    timers[gate]--;
    for (let i = 0; i < ghosts.length; i++) {
      if (ghosts[i].tile !== gates[gate] || !isHunting(ghosts[i])) continue;
      daze(game, ghosts[i]);
      timers[gate] = BROKEN;
      events = BROKE_GATE;
    }
  }
  return events;
}

/** Fright for one ghost. There is one clock, so any that are frightened already stay so for as long. */
function daze(game: Game, ghost: Ghost): void {
  if (game.frightTicks === 0) game.captures = 0;
  game.frightTicks = Math.max(game.frightTicks, DAZED_TICKS);
  ghost.mode = 'frightened';
  turnRound(ghost);
}
