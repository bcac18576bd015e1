export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;

export const DIRECTIONS = [UP, LEFT, DOWN, RIGHT] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What is pressed on one tick. With `null`, the last press stays in force. */
export type Input = Direction | null;

// Each of these is indexed by direction.
export const DIRECTION_LETTERS = 'ULDR';
export const STEP_X = [0, -1, 0, 1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

/** Directions as bits, so that choosing among them allocates nothing. */
export type DirectionSet = number;

export function only(direction: Direction): DirectionSet {
  return 1 << direction;
}

export function includes(set: DirectionSet, direction: Direction): boolean {
  return (set & only(direction)) !== 0;
}

export function without(set: DirectionSet, direction: Direction): DirectionSet {
  return set & ~only(direction);
}

/** The lowest direction of a set that is not empty. */
export function first(set: DirectionSet): Direction {
  return (31 - Math.clz32(set & -set)) as Direction;
}

/** The set without its `first`. */
export function rest(set: DirectionSet): DirectionSet {
  return set & (set - 1);
}
