import { DIRECTIONS, only, STEP_X, STEP_Y } from '../direction.ts';
import { DOT, ENERGIZER, HALF_TILE, type Landmarks, type Maze, type Terrain, TILE } from '../maze.ts';

/**
 * A maze as rows of text: `#` wall, `.` dot, `o` energizer, a space for bare corridor, `=` tunnel,
 * `-` the house's door, `H` its inside, and `P` where the player starts.
 */
export type Layout = readonly string[];

const TERRAIN = new Map<string, Terrain>([
  ['#', 'wall'],
  ['=', 'tunnel'],
  ['-', 'door'],
  ['H', 'house'],
]);
const DOTS = new Map([
  ['.', DOT],
  ['o', ENERGIZER],
]);

export function buildMaze(name: string, layout: Layout): Maze {
  const rows = layout.length;
  const cols = layout[0].length;
  const symbols = layout.join('').split('');
  const terrain = symbols.map((symbol) => TERRAIN.get(symbol) ?? 'corridor');
  const dots = new Uint8Array(symbols.map((symbol) => DOTS.get(symbol) ?? 0));
  const isWalkable = (tile: number): boolean => terrain[tile] === 'corridor' || terrain[tile] === 'tunnel';
  const walkable = symbols.map((_, tile) => tile).filter(isWalkable);

  const exits = new Uint8Array(symbols.length);
  const neighbours = new Uint16Array(symbols.length * 4);
  const places = new Uint16Array(symbols.length);
  for (const [index, tile] of walkable.entries()) {
    places[tile] = index + 1;
    for (const direction of DIRECTIONS) {
      const col = (tile + STEP_X[direction] + cols) % cols;
      const next = (Math.floor(tile / cols) + STEP_Y[direction]) * cols + col;
      if (isWalkable(next)) exits[tile] |= only(direction);
      neighbours[tile * 4 + direction] = next;
    }
  }

  return {
    name,
    cols,
    rows,
    terrain,
    dots,
    dotCount: dots.filter(Boolean).length,
    walkable,
    places,
    exits,
    neighbours,
    distances: new Uint8Array((walkable.length + 1) ** 2),
    landmarks: findLandmarks(layout),
  };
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
