import type { Fruit } from '../../../shared/maze-game/classic/levels.ts';
import { circle, type Drawing, fill, line } from './drawing.ts';
import { CREAM, CYAN, GOLD, LIME, ORANGE, RED } from './palette.ts';

const STALK = line(LIME, 1.4, 'M0-4Q0-8 3-8.5');
const SHINE = line('#fff9', 1.2, 'M-4.5 0q.3-2 2-2.5');

export const FRUIT_ART: Record<Fruit, Drawing> = {
  cherries: [
    line(LIME, 1.3, 'M-4 2Q-2-5 3-8 2-2 4.5 3'),
    fill(RED, circle(-4.2, 3.5, 3.8) + circle(4.2, 4.8, 3.8)),
  ],
  strawberry: [
    fill(RED, 'M0 9C-10 2-8-6 0-5 8-6 10 2 0 9'),
    fill(LIME, 'M-5.5-6-1.5-6.5 0-9 1.5-6.5 5.5-6 2-3.5 0-2-2-3.5Z'),
    line(CREAM, 1.2, 'M-3.5 0v.2M3.5 0v.2M0 1.5v.2M-1.8 4.5v.2M1.8 4.5v.2'),
  ],
  peach: [
    STALK,
    fill('#ffab8a', 'M0 9C-11 5-8-8 0-4.5 8-8 11 5 0 9'),
    line(RED, 0.9, 'M0-4Q3.5 2 .5 7'),
    SHINE,
  ],
  apple: [STALK, fill('#8fdc4a', 'M0 7.5C-8 12-12-8 0-4 12-8 8 12 0 7.5'), SHINE],
  grapes: [
    STALK,
    fill(
      '#c58bff',
      [
        [-5, -2.5],
        [0, -2.5],
        [5, -2.5],
        [-2.5, 2],
        [2.5, 2],
        [0, 6.5],
      ]
        .map(([x, y]) => circle(x, y, 2.5))
        .join(''),
    ),
  ],
  starfruit: [
    fill(GOLD, 'M0-9 2.8-3.2 9-2.4 4.5 2 5.6 8.3 0 5.3-5.6 8.3-4.5 2-9-2.4-2.8-3.2Z'),
    line(LIME, 1.2, 'M0 0V-4M0 0 4-1M0 0 2.5 3.8M0 0-2.5 3.8M0 0-4-1'),
  ],
  bell: [
    fill(ORANGE, circle(0, 6.5, 2.2)),
    fill(GOLD, 'M-8 6C-3 1-7-8 0-8S3 1 8 6Z'),
    line('#fff9', 1.2, 'M-2.8 0Q-3-4-1-5.5'),
  ],
  key: [line(CYAN, 2.2, `${circle(0, -4.5, 3.5)}M0-1V8.5H3.5M0 4.5H3`)],
};
