// Line drawings on the icons' 24 × 24 grid.
import type { Hand } from '../../../../shared/mini-games/rock-paper-scissors.ts';
import type { Mark } from '../../../../shared/mini-games/tic-tac-toe.ts';

export const MARK_PICTURES: Record<Mark, string> = {
  X: 'M5 5l14 14M19 5 5 19',
  O: 'M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16',
};

export const HAND_PICTURES: Record<Hand, string> = {
  rock: 'M2.5 14 6 6.5 13 4l6.5 4 2 8-5 4H6zM6 6.5l5 5.5 8.5-4M11 12l-1.5 8',
  paper: 'M5 2.5h9l5 5v14H5zM14 2.5v5h5M8.5 12.5h7M8.5 16.5h5',
  scissors:
    'M17.5 2.5 9 16M6.5 2.5 15 16M7 15.5a3 3 0 0 0 0 6 3 3 0 0 0 0-6M17 15.5a3 3 0 0 0 0 6 3 3 0 0 0 0-6',
};

export const GRID_PICTURE =
  'M9 3v18M15 3v18M3 9h18M3 15h18M3.5 3.5l3 3m0-3-3 3M17.5 17.5l3 3m0-3-3 3M12 12v0';
export const GALLOWS_PICTURE =
  'M2 22h8M5 22V2h11v3a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M16 10v6l-3 4m3-4 3 4M12.5 13h7';
export const BACK_PICTURE = 'M15 5l-7 7 7 7';
