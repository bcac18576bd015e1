import { GHOST_NAMES } from '../../../shared/words/en/ghosts.ts';
import { LANTERN_ICON } from '../base/lantern-icon.ts';
import { circle, type Drawing, fill, line } from './drawing.ts';
import { CREAM, CYAN, GOLD, GROUND, ORANGE, PINK, RED } from './palette.ts';
import type { GhostArt, Skin } from './skin.ts';

const RIB = '#e08a12';
const SHADE = '#0f0b2155';

/** Both run from a ghost's right side, along its hem, to its left. */
const HEMS = [
  'V7q-1.8 4-3.7 0-1.9-2.5-3.8 1-1.9 2.5-3.7-1-1.9-1-3.8 2Z',
  'V9q-1.9-3-3.8-2-1.8 3.5-3.7 1-1.9-3.5-3.8-1-1.9 4-3.7 0Z',
];

const TWO_EYES = {
  eyes: [fill('#fff', circle(-3.2, -1.2, 2.7) + circle(3.2, -1.2, 2.7))],
  pupils: [fill(GROUND, circle(-3.2, -1.2, 1.45) + circle(3.2, -1.2, 1.45))],
};

function ghost(name: string, color: string, head: string, markings: Drawing, eyes = TWO_EYES): GhostArt {
  return { name, color, steps: HEMS.map((hem) => fill(color, head + hem)), markings, ...eyes };
}

/** A paper lantern, and four spirits of the night market. */
export const LANTERN_SKIN: Skin = {
  player: {
    color: GOLD,
    icon: LANTERN_ICON,
    hingeX: -3,
    gape: 0.62,
    body: [fill('#c2372f', circle(-1.5, 0, 4.5))],
    upperJaw: [
      fill(RED, 'M-3.8-9.7h7.6v3h-7.6Z'),
      fill(GOLD, 'M-9 .3A9 8 0 0 1 9 0L7.5 1.8 6 0 4.5 1.8 3 0Z'),
      line(RIB, 0.8, 'M-5.8 0Q-5.8-5-2.5-7.3M-1.6-.3Q-1.6-5-.6-7.4'),
      fill(GROUND, circle(3, -3.8, 1.5)),
    ],
    lowerJaw: [
      fill(RED, 'M-3.8 9.7h7.6v-3h-7.6Z'),
      fill(GOLD, 'M-9-.3A9 8 0 0 0 9 0Z'),
      line(RIB, 0.8, 'M-5.8 0Q-5.8 5-2.5 7.3M-1.6.3Q-1.6 5-.6 7.4M3.4.5Q3.4 5 1.8 7.3'),
    ],
  },
  ghosts: [
    ghost(
      GHOST_NAMES.lantern[0],
      RED,
      'M-7.5 0Q-7.5-3-6.5-4.5-9.5-7-7.5-11-6.5-8-3.5-7.2Q0-8.5 3.5-7.2 6.5-8 7.5-11 9.5-7 6.5-4.5 7.5-3 7.5 0',
      [fill(CREAM, 'M-2.6 3.4h5.2L1.7 5.6.8 4.2H-.8l-.9 1.4Z')],
    ),
    ghost(
      GHOST_NAMES.lantern[1],
      PINK,
      'M-7.5 3C-12 2-10-1-9-1.5-13-7-9-9-5-5.8Q-3.5-7-2-7.3L-4-11 0-7.6 4-11 2-7.3Q3.5-7 5-5.8C9-9 13-7 9-1.5 10-1 12 2 7.5 3',
      [fill(SHADE, circle(-8.3, -4.8, 1.1) + circle(8.3, -4.8, 1.1) + circle(0, 4, 1))],
    ),
    ghost(
      GHOST_NAMES.lantern[2],
      CYAN,
      'M-7.5 1C-7.5-6-1-6-1.5-11 4-9 7.5-5 7.5 1',
      [line(SHADE, 1, 'M-1.5 5.2h3')],
      {
        eyes: [fill('#fff', circle(0, -0.8, 4.2))],
        pupils: [fill(GROUND, circle(0, -0.8, 2.3))],
      },
    ),
    ghost(
      GHOST_NAMES.lantern[3],
      ORANGE,
      'M-7.5 2C-9 6-12.5 4-10.5-2-9-7-5-8 0-8S9-7 10.5-2C12.5 4 9 6 7.5 2',
      [
        fill(
          SHADE,
          `M-7.5 2C-9 6-12.5 4-10.5-2Q-9.5-5.5-6-7-7.5-3-7.5 2M7.5 2C9 6 12.5 4 10.5-2Q9.5-5.5 6-7 7.5-3 7.5 2${circle(0, 3.4, 1.4)}`,
        ),
      ],
    ),
  ],
};
