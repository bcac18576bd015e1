import { DIRECTIONS, only, STEP_X, STEP_Y } from '../../../shared/maze-game/direction.ts';
import type { Maze, Terrain } from '../../../shared/maze-game/maze.ts';
import type { Cell } from './frame.ts';
import { boardSize, type Scale } from './layout.ts';

/** The stroke that leaves a cell in each set of directions. */
const STROKES = ' ╵╴╯╷│╮┤╶╰─┴╭├┬┼';
const DOOR = '┄';
const SOLID: Terrain[] = ['wall', 'door'];

function terrainAt(maze: Maze, col: number, row: number): Terrain {
  const isInside = col >= 0 && col < maze.cols && row >= 0 && row < maze.rows;
  return isInside ? maze.terrain[row * maze.cols + col] : 'wall';
}

function isSolid(maze: Maze, col: number, row: number): boolean {
  return SOLID.includes(terrainAt(maze, col, row));
}

/** An outline joins two solid tiles, side by side, wherever open ground lies along them. */
function isJoined(maze: Maze, col: number, row: number, stepX: number, stepY: number): boolean {
  const bothSolid = (side: number): boolean =>
    isSolid(maze, col + side * stepY, row + side * stepX) &&
    isSolid(maze, col + side * stepY + stepX, row + side * stepX + stepY);
  return bothSolid(0) && !(bothSolid(-1) && bothSolid(1));
}

/** One cell of a wall: a stroke of its outline, or a space inside it. */
export interface WallCell extends Cell {
  glyph: string;
}

function glyphAt(maze: Maze, col: number, row: number): string | undefined {
  // A cell lies on the middle of a tile, or between the middles of two or four.
  const [left, right, top, bottom] = [Math.floor(col), Math.ceil(col), Math.floor(row), Math.ceil(row)];
  const around = [top, bottom].flatMap((y) => [left, right].map((x) => terrainAt(maze, x, y)));
  if (!around.every((terrain) => SOLID.includes(terrain))) return undefined;
  if (around.includes('door')) return DOOR;

  if (left < right && top < bottom) return ' ';
  if (left < right) return isJoined(maze, left, top, 1, 0) ? '─' : ' ';
  if (top < bottom) return isJoined(maze, left, top, 0, 1) ? '│' : ' ';
  const joined = DIRECTIONS.filter((way) => isJoined(maze, col, row, STEP_X[way], STEP_Y[way]));
  return STROKES[joined.reduce<number>((set, way) => set | only(way), 0)];
}

/** The maze's walls, as slabs with rounded outlines. */
export function outlineWalls(maze: Maze, scale: Scale): WallCell[] {
  const { width, height } = boardSize(maze, scale);
  const cells: WallCell[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const glyph = glyphAt(maze, x / scale.width, y / scale.height);
      if (glyph) cells.push({ x, y, glyph });
    }
  }
  return cells;
}
