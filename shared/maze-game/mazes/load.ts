import { expansion } from '#expansion';
import type { Maze } from '../maze.ts';
import { buildMaze, type Layout } from './layout.ts';
import { MAIN_LAYOUT } from './main.ts';
import { type MazeName, parseMazeName } from './names.ts';

/** A maze with all its distances takes under half a megabyte, and a server is sent any number of names. */
const CACHED_MAZES = 12;

/** Oldest use first. */
const cache = new Map<string, Maze>();

/** Throws for a name that `parseMazeName` refuses. */
export function loadMaze(name: string): Maze {
  const maze = cache.get(name) ?? buildMaze(name, layoutOf(parseMazeName(name)));
  cache.delete(name);
  cache.set(name, maze);
  if (cache.size > CACHED_MAZES) cache.delete(cache.keys().next().value!);
  return maze;
}

function layoutOf(name: MazeName | null): Layout {
  if (!name) throw new RangeError('There is no such maze.');
  return name.kind === 'main' ? MAIN_LAYOUT : expansion().layoutOf(name);
}
