/** By skin, in the engine's order: red, pink, cyan and orange. The Gator skin's are team mascots. */
export const GHOST_NAMES = {
  lantern: ['Blinky', 'Pinky', 'Inky', 'Clyde'],
  gator: ['Bull', 'Hare', 'Shark', 'Hound'],
} as const;
