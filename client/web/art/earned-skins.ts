// The skins that the Tour's medals unlock. Each is another player among the lantern's ghosts.
// They load just after the first screen, and add themselves to the skins that it has.
import type { Prize } from '../../../shared/tour/prizes.ts';
import { circle, fill, line } from './drawing.ts';
import { CREAM, CYAN, GOLD, GROUND, MINT, ORANGE, PINK, RED } from './palette.ts';
import { LANTERN_SKIN } from './lantern-skin.ts';
import type { PlayerArt } from './skin.ts';
import { SKINS } from './skins.ts';

const THROAT = fill('#c2372f', circle(-1.5, 0, 4.5));
const PLEAT = '#d9bf94';

const DUMPLING: PlayerArt = {
  color: CREAM,
  icon: 'M9 3l3 1 3-1v3q5 2 6 6l-10 2 10 3q-2 4-9 4T2 14q0-5 7-8z',
  hingeX: -4,
  gape: 0.55,
  body: [THROAT],
  upperJaw: [
    fill(CREAM, 'M-9.5 .4Q-9-5-3-7.3L-3.2-10-.6-9 2-10 1.8-7.3Q8.5-5 9.5 .4Z'),
    line(PLEAT, 0.8, 'M-2.6-6.6Q-5-5-6-2.6M-.8-6.6-1.4-3.4'),
    fill(GROUND, circle(3.6, -3, 1.4)),
  ],
  lowerJaw: [fill(CREAM, 'M-9.5-.3H9.5Q10 8 0 8T-9.5-.3Z'), fill(PINK, circle(-2.5, 3, 1.7))],
};

const KOI: PlayerArt = {
  color: '#fff',
  icon: 'M1 6l5 4q3-5 8-5t8 4l-9 3 9 3q-3 4-8 4t-8-5l-5 4 2-6z',
  hingeX: -2,
  gape: 0.5,
  body: [fill(ORANGE, 'M-5 0Q-8-7-13-6.5-11-2-10 0-11 2-13 6.5-8 7-5 0Z'), THROAT],
  upperJaw: [
    fill(ORANGE, 'M-4-5Q-4-10-1-10.5 1-8 3-6.5Z'),
    fill('#fff', 'M-8 .4Q-5-7.3 1.5-7.3T10 .4Z'),
    fill(RED, 'M-5.6-3.6Q-3-7.2 1.5-7.3 1.5-2-2-2.4T-5.6-3.6Z'),
    fill(GROUND, circle(5, -3, 1.4)),
  ],
  lowerJaw: [fill('#fff', 'M-8-.3H10Q8 7 1.5 7T-8-.3Z'), fill(ORANGE, 'M1.5 3Q0 9-4 9-4 4 1.5 3Z')],
};

const LUCKY_CAT: PlayerArt = {
  color: '#ffe9a8',
  icon: 'M4 2l5 3h4l4-3 1 5q2 1 3 3l-10 3 10 3q-3 5-9 5t-9-8q0-3 1-5z',
  hingeX: -3,
  gape: 0.55,
  body: [THROAT],
  upperJaw: [
    fill('#fff', 'M5 0 6.3 2.6 7.6 0Z'),
    fill('#ffe9a8', 'M-9 .3Q-9-3-7.5-5L-7.5-11-2.5-7.6H1L5-11 6-5.6Q9-3.5 9.3 .3Z'),
    fill(RED, 'M-6.4-8.8-4-7-6.4-5.8ZM4.3-8.8 4.8-6 2.5-7Z'),
    fill(GROUND, circle(3.4, -3.2, 1.4)),
    line(GROUND, 0.6, 'M-1-1.6-6-3M-1-.8H-6'),
  ],
  lowerJaw: [
    fill('#ffe9a8', 'M-9-.3A9 8 0 0 0 9 0Z'),
    line(RED, 2, 'M-7.6 3.6Q-4 8 1 7.4'),
    fill(GOLD, circle(-2.6, 8.2, 2)),
  ],
};

const DRAGON: PlayerArt = {
  color: MINT,
  icon: 'M3 2l6 4q3-1 5 2h6q3 1 2 3l-11 3 10 2v2l-12 3q-6 0-6-7 0-4 2-6z',
  hingeX: -4,
  gape: 0.45,
  body: [fill(CYAN, 'M-5-6-11-6.5-9-3-13-.5-9 1.5-11 6-4 6Z'), THROAT],
  upperJaw: [
    line(GOLD, 1.7, 'M-2.5-6Q-4-9.5-7.5-11M-4.4-9-3.4-11.6'),
    fill('#fff', 'M2 0 3.3 2.8 4.6 0H6.6L8 3.2 9.3 0Z'),
    fill(MINT, 'M-8.5 .5Q-8.5-7.5-2-7.5 2-7.5 3-4.4H6.5C7-7 11-6.5 11-2.5Q11 .5 9 .5Z'),
    fill(GOLD, circle(-0.8, -3.8, 2.1)),
    fill(GROUND, circle(-0.3, -3.8, 1.15) + circle(8.8, -3.4, 0.7)),
  ],
  lowerJaw: [
    fill('#fff', 'M0 4 1 9.5 3 7 4.5 9 6 3Z'),
    fill(MINT, 'M-8.5 0H9.5Q9.5 4 5 4.5L-3 6.8Q-8.5 7-8.5 0Z'),
  ],
};

export const EARNED_PLAYERS: Record<Prize, PlayerArt> = {
  dumpling: DUMPLING,
  koi: KOI,
  cat: LUCKY_CAT,
  dragon: DRAGON,
};

for (const [name, player] of Object.entries(EARNED_PLAYERS)) SKINS[name] = { ...LANTERN_SKIN, player };
