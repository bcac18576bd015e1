import { GHOST_NAMES } from '../../../shared/words/en/ghosts.ts';
import { circle, fill, line } from './drawing.ts';
import { CREAM, CYAN, GROUND, ORANGE, PINK, RED } from './palette.ts';
import type { GhostArt, Skin } from './skin.ts';

const HIDE = '#5fd35f';
const SCALES = '#2f9e55';

/** Both run from a helmet's right side, round its chin and two boots, to its left. */
const BOOTS = [
  'Q8 5.5 5.5 6.5V10H1.5V7H-1.5V8.2H-5.5V6.5Q-8 5.5-8 0Z',
  'Q8 5.5 5.5 6.5V8.2H1.5V7H-1.5V10H-5.5V6.5Q-8 5.5-8 0Z',
];

const EYES = [fill('#fff', circle(-2.8, -1, 2.3) + circle(2.8, -1, 2.3))];
const PUPILS = [fill(GROUND, circle(-2.8, -1, 1.25) + circle(2.8, -1, 1.25))];
const HELMET = [
  fill('#2a2050', 'M-6 0Q-6-4-3-4H3Q6-4 6 0V3Q6 6 3 6H-3Q-6 6-6 3Z'),
  line(CREAM, 1.1, 'M-7 2.5H7M-5.5 5.2H5.5M-2.3 2.5v2.7M2.3 2.5v2.7'),
  line(CREAM, 1.8, 'M0-7V-5'),
];

function mascot(name: string, color: string, crown: string): GhostArt {
  const steps = BOOTS.map((boots) => fill(color, crown + boots));
  return { name, color, steps, markings: HELMET, eyes: EYES, pupils: PUPILS };
}

/** An alligator, and four rival mascots in football helmets. */
export const GATOR_SKIN: Skin = {
  player: {
    color: HIDE,
    icon: 'M2 13q0-5 4-6c0-3 5-3 5 1h7c1-3 4-1 4 2l-13 4 12 2v2L7 19q-5 0-5-6z',
    hingeX: -4,
    gape: 0.42,
    body: [
      fill(SCALES, 'M-4-6-7-8-7.5-5-10.5-5.5-9.5-2.5-12-1-9 1-8 5-3 5Z'),
      fill('#c2372f', circle(-2.5, 0, 3.5)),
    ],
    upperJaw: [
      fill('#fff', 'M0 0 1.5 2.8 3 0 4.5 2.8 6 0 7.5 2.8 9 0Z'),
      fill(HIDE, 'M-9 .5Q-9-5-5.5-5.5C-5-10 1-10 1.5-4.5L6.5-3.8C7-6 11-6 11-2Q11 .5 9 .5Z'),
      fill('#fff3a0', circle(-2, -5.3, 2.1)),
      fill(GROUND, circle(-1.5, -5.3, 1.15) + circle(8.8, -3.2, 0.7)),
    ],
    lowerJaw: [
      fill('#fff', 'M1.5 1 3-1.4 4.5 1 6-1.4 7.5 1Z'),
      fill(HIDE, 'M-9 0H10Q10 3.5 6 4L-3 6.5Q-9 7-9 0Z'),
      line('#d9f7a8', 1.3, 'M-4.5 5 6 2.8'),
    ],
  },
  ghosts: [
    mascot(
      GHOST_NAMES.gator[0],
      RED,
      'M-8 0-7.5-3Q-13-5-10-11-9.5-7-5.5-6.2Q0-10 5.5-6.2 9.5-7 10-11 13-5 7.5-3L8 0',
    ),
    mascot(GHOST_NAMES.gator[1], PINK, 'M-8 0Q-8-4-5.8-6C-9-14-1-14-1.5-8H1.5C1-14 9-14 5.8-6Q8-4 8 0'),
    mascot(GHOST_NAMES.gator[2], CYAN, 'M-8 0Q-8-6.5-3-7.6-2-12 4-12.5 2-10 3-7.6 8-6.5 8 0'),
    mascot(GHOST_NAMES.gator[3], ORANGE, 'M-8 0C-8.5 7-13.5 5-11-2-9-7-5-8 0-8S9-7 11-2C13.5 5 8.5 7 8 0'),
  ],
};
