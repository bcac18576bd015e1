import { HALF_TILE, type Point, TILE } from '../../../shared/maze-game/maze.ts';
import type { Cell, Size } from './frame.ts';

export const SMALLEST_WINDOW: Size = { width: 60, height: 20 };
export const PANEL_WIDTH = 20;
const GUTTER_WIDTH = 3;

/** Cells to a tile. A cell is about twice as tall as it is wide. */
export type Scale = Size;

const COMPACT: Scale = { width: 2, height: 1 };
const WIDE: Scale = { width: 3, height: 1 };
const LARGE: Scale = { width: 4, height: 2 };

interface Grid {
  cols: number;
  rows: number;
}

export interface Layout {
  scale: Scale;
  /** As much of the board as the window has room for. */
  view: Cell & Size;
  panelX: number;
}

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST_WINDOW.width || height < SMALLEST_WINDOW.height;
}

function roomForBoard({ width, height }: Size): Size {
  return { width: width - GUTTER_WIDTH - PANEL_WIDTH, height };
}

/** Walls are drawn through the middle of their tiles, so the board ends half a tile in from the maze's edge. */
export function boardSize({ cols, rows }: Grid, scale: Scale): Size {
  return { width: (cols - 1) * scale.width + 1, height: (rows - 1) * scale.height + 1 };
}

/** The cell of the board that holds a point of the maze. */
export function cellAt({ x, y }: Point, scale: Scale): Cell {
  return {
    x: Math.round(((x - HALF_TILE) / TILE) * scale.width),
    y: Math.round(((y - HALF_TILE) / TILE) * scale.height),
  };
}

/** The roomiest scale that shows the whole maze, or else the smallest, centred with the panel. */
export function layOut(maze: Grid, window: Size): Layout {
  const room = roomForBoard(window);
  const fits = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
  const scale = [LARGE, WIDE].find((candidate) => fits(boardSize(maze, candidate))) ?? COMPACT;

  const board = boardSize(maze, scale);
  const width = Math.min(board.width, room.width);
  const height = Math.min(board.height, room.height);
  const x = Math.floor((room.width - width) / 2);
  const y = Math.floor((room.height - height) / 2);
  return { scale, view: { x, y, width, height }, panelX: x + width + GUTTER_WIDTH };
}

/** The cell of the board at the view's top left corner, with the player as near the middle as can be. */
export function scrollToFollow(player: Point, maze: Grid, { scale, view }: Layout): Cell {
  const board = boardSize(maze, scale);
  const { x, y } = cellAt(player, scale);
  const scroll = (target: number, shown: number, whole: number): number =>
    Math.max(0, Math.min(target - Math.floor(shown / 2), whole - shown));
  return { x: scroll(x, view.width, board.width), y: scroll(y, view.height, board.height) };
}

/** The tiles that fill a window, at the large scale if that still leaves a maze worth running in. */
export function gridToFill(window: Size): Grid {
  const room = roomForBoard(window);
  const [large, compact] = [LARGE, COMPACT].map((scale) => ({
    cols: Math.floor((room.width - 1) / scale.width) + 1,
    rows: Math.floor((room.height - 1) / scale.height) + 1,
  }));
  return Math.min(large.cols, large.rows) >= 20 ? large : compact;
}
