import { first, rest } from '../../maze-game/direction.ts';
import { ENERGIZER, HALF_TILE, type Maze, neighbour, NO_DOT, TILE, type Tile } from '../../maze-game/maze.ts';
import { unitsToCentre } from '../../maze-game/movement.ts';
import type { Game } from '../../maze-game/state.ts';
import { mapThreat, type Threat } from './threat.ts';

const UNREACHED = -1;
const MARGIN_TICKS = 3;

/** The tiles that the player can reach before any ghost can, as a tree of shortest routes. */
export interface Survey {
  /** Nearest first, from the player's own. */
  readonly safeTiles: Tile[];
  // The rest are indexed by tile.
  readonly threat: Threat;
  readonly previous: Int16Array;
  /** Ticks for the player to get there. */
  readonly arrival: Float64Array;
  /** The latest threat of any tile further along this route: how long the player can hold out that way. */
  readonly refuge: Float64Array;
}

export function createSurvey({ terrain: { length } }: Maze): Survey {
  return {
    safeTiles: [],
    threat: new Float64Array(length),
    previous: new Int16Array(length),
    arrival: new Float64Array(length),
    refuge: new Float64Array(length),
  };
}

/** With `sparePills`, no route goes on through an energizer. */
export function updateSurvey(game: Game, survey: Survey, sparePills: boolean): void {
  const { maze, player, dots } = game;
  const { safeTiles, threat, previous, arrival, refuge } = survey;
  const speed = game.rules.playerSpeed(game);
  mapThreat(game, threat);
  arrival.fill(UNREACHED);
  arrival[player.tile] = 0;
  safeTiles.length = 0;
  safeTiles.push(player.tile);

  for (const tile of safeTiles) {
    refuge[tile] = threat[tile];
    for (let exits = maze.exits[tile]; exits !== 0; exits = rest(exits)) {
      const next = neighbour(maze, tile, first(exits));
      if (arrival[next] !== UNREACHED || (sparePills && dots[next] === ENERGIZER)) continue;
      const units = tile === player.tile ? HALF_TILE + unitsToCentre(player, first(exits)) : TILE;
      const push = game.rules.push?.(game, tile, first(exits)) ?? 0;
      const ticks = arrival[tile] + units / (speed + push) + (dots[tile] === NO_DOT ? 0 : 1);
      if (ticks + MARGIN_TICKS >= threat[next]) continue;
      arrival[next] = ticks;
      previous[next] = tile;
      safeTiles.push(next);
    }
  }
  for (let i = safeTiles.length - 1; i > 0; i--) {
    const tile = safeTiles[i];
    refuge[previous[tile]] = Math.max(refuge[previous[tile]], refuge[tile]);
  }
}

export function routeTo({ safeTiles, previous }: Survey, goal: Tile): Tile[] {
  const route = [goal];
  for (let tile = goal; tile !== safeTiles[0]; tile = previous[tile]) route.push(previous[tile]);
  return route.reverse();
}
