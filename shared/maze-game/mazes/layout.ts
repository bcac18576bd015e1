import { DIRECTIONS, only, STEP_X, STEP_Y } from '../direction.ts';
import {
  DOT,
  ENERGIZER,
  HALF_TILE,
  type Landmarks,
  type Maze,
  type Terrain,
  TILE,
  type Tile,
} from '../maze.ts';

/**
 * A maze as rows of text: `#` wall, `.` dot, `o` energizer, a space for bare corridor, `=` tunnel,
 * `-` the house's door, `H` its inside, and `P` where the player starts.
 */
export type Layout = readonly string[];

export function buildMaze(name: string, layout: Layout): Maze {
  const rows = layout.length;
  const cols = layout[0].length;
  const symbols = layout.join('');
  const terrain: Terrain[] = [];
  const walkable: Tile[] = [];
  const dots = new Uint8Array(symbols.length);
  const places = new Uint16Array(symbols.length);
  let dotCount = 0;
  for (let tile = 0; tile < symbols.length; tile++) {
    const symbol = symbols[tile];
    const ground = terrainOf(symbol);
    terrain.push(ground);
    if (ground === 'corridor' || ground === 'tunnel') places[tile] = walkable.push(tile);
    if (symbol !== '.' && symbol !== 'o') continue;
    dots[tile] = symbol === 'o' ? ENERGIZER : DOT;
    dotCount++;
  }

  const exits = new Uint8Array(symbols.length);
  const neighbours = new Uint16Array(symbols.length * 4);
  for (const tile of walkable) {
    const col = tile % cols;
    for (const direction of DIRECTIONS) {
      const next = tile - col + STEP_Y[direction] * cols + ((col + STEP_X[direction] + cols) % cols);
      if (places[next]) exits[tile] |= only(direction);
      neighbours[tile * 4 + direction] = next;
    }
  }

  return {
    name,
    cols,
    rows,
    terrain,
    dots,
    dotCount,
    walkable,
    places,
    exits,
    neighbours,
    distances: new Uint8Array((walkable.length + 1) ** 2),
    ways: new Uint32Array(neighbours.length),
    landmarks: findLandmarks(layout),
  };
}

function terrainOf(symbol: string): Terrain {
  if (symbol === '#') return 'wall';
  if (symbol === '=') return 'tunnel';
  if (symbol === '-') return 'door';
  return symbol === 'H' ? 'house' : 'corridor';
}

function findLandmarks(layout: Layout): Landmarks | null {
  const doorRow = layout.findIndex((row) => row.includes('-'));
  if (doorRow < 0) return null;
  const startRow = layout.findIndex((row) => row.includes('P'));
  const [porch, hearth, fruit, start] = [doorRow - 1, doorRow + 2, doorRow + 5, startRow].map((row) => ({
    x: layout[0].length * HALF_TILE,
    y: row * TILE + HALF_TILE,
  }));
  return { porch, hearth, fruit, start };
}
