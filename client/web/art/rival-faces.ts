import { circle, type Drawing, fill, line, type Shape } from './drawing.ts';
import { CREAM, CYAN, FRIGHT, GOLD, GROUND, LIME, MINT, ORANGE, PINK, RED } from './palette.ts';

const WHITE = '#fff';
const FUR = '#c98f5a';
const DARK_FUR = '#7d5238';
const ASH = '#b9b4d0';
const SLATE = '#655b9c';
const LEAF = '#6fd66a';
const BLUSH = '#ff7f9e';
const HEAD = 'M-9 1.5Q-9-6.5 0-6.5T9 1.5 0 9-9 1.5Z';

/** Faces are alike on both sides, so one side is written. Its data holds only pairs of coordinates. */
function both(half: string): string {
  let place = 0;
  return half + half.replace(/-?[\d.]+/g, (value) => (place++ % 2 === 0 ? ` ${-Number(value)}` : value));
}

const pair = (x: number, y: number, radius: number): string => circle(-x, y, radius) + circle(x, y, radius);

const beads = (x: number, y: number): Shape[] => [
  fill(GROUND, pair(x, y, 1.35)),
  fill(WHITE, circle(0.4 - x, y - 0.45, 0.45) + circle(0.4 + x, y - 0.45, 0.45)),
];

const eyes = (x: number, y: number, radius: number, color = WHITE): Shape[] => [
  fill(color, pair(x, y, radius)),
  ...beads(x, y),
];

const ink = (data: string): Shape => line(GROUND, 0.8, data);
const smile = (y: number, width = 1.6): Shape => ink(`M${-width} ${y}Q0 ${y + width} ${width} ${y}`);
const cheeks = (x: number, y: number): Shape => fill(BLUSH, pair(x, y, 1.3));
const muzzle = (y: number): Shape[] => [
  fill(GROUND, `M-1.2 ${y}h2.4L0 ${y + 1.3}Z`),
  ink(both(`M0 ${y + 1.2}Q1 ${y + 2.8} 2.2 ${y + 1.7}`)),
];

/** The Tour's rivals, by stage. They reach to 12 from the centre. */
export const RIVAL_FACES: readonly Drawing[] = [
  // A steamed bun, a snail, a chick and a rabbit.
  [
    fill(CREAM, 'M-10 3Q-10-3-2.5-6.5L-2.5-9 0-8 2.5-9 2.5-6.5Q10-3 10 3 10 8.5 0 8.5T-10 3Z'),
    line('#d9bf94', 0.8, `${both('M1.8-6Q3.6-4.6 4.6-2.6')}M0-6V-3`),
    ink(both('M2.4 1.6Q3.7 3 5 1.6')),
    cheeks(6.4, 4),
    smile(4.4, 1.2),
  ],
  [
    fill(ORANGE, circle(3.5, 0.5, 7.5)),
    line(DARK_FUR, 1, 'M4 1q-2-1 0-2.6t3.6 1.6-3.6 4.6'),
    line(LIME, 1.5, 'M-7.5 0-9-6M-3.5 0-2.5-6.5'),
    fill(LIME, 'M-10.5 3Q-10.5-2-5.5-2T-.5 3Q0 7 10 8.5 0 10.5-6 9.5-10.5 8.5-10.5 3Z'),
    fill(WHITE, circle(-9, -7, 2.3) + circle(-2.5, -7.5, 2.3)),
    fill(GROUND, circle(-8.7, -6.8, 1.2) + circle(-2.8, -7.3, 1.2)),
    ink('M-7.7 3q2.2 2.4 4.4 0'),
  ],
  [
    fill(GOLD, `${circle(0, 1.5, 8.3)}`),
    line(GOLD, 1.6, 'M0-6V-10.5M-.5-6-3-9.3M.5-6 3-9.3'),
    ...beads(3.8, 0),
    fill('#f2701d', 'M-2.4 2.6 0 1l2.4 1.6L0 5Z'),
    cheeks(5.8, 3.4),
  ],
  [
    line(WHITE, 4, both('M3.3-3 4.6-10')),
    line(PINK, 1.6, both('M3.7-5 4.6-9.8')),
    fill(WHITE, 'M-8.5 4Q-8-4 0-4T8.5 4Q8.5 10 0 10T-8.5 4Z'),
    ...beads(3.7, 2),
    ...muzzle(4),
    cheeks(6, 5.2),
  ],
  // A mouse, a hedgehog, a pig and a raccoon.
  [
    fill(ASH, pair(7, -5, 4.8)),
    fill(PINK, pair(7, -5, 3)),
    fill(ASH, 'M-7.5 1Q-7-5 0-5T7.5 1Q7 6 0 9.5-7 6-7.5 1Z'),
    ...beads(3, 1.2),
    line(CREAM, 0.6, both('M3 6 10 4.5M3 6.8 9.5 8')),
    fill(BLUSH, circle(0, 7, 1.6)),
  ],
  [
    fill(DARK_FUR, both('M-.1-11 2.5-8 6-10 6.5-6 10.5-6.5 9-2.5 12-1 9.5 1.5 11 5 7 6-.1 6Z')),
    fill('#f3d3a3', 'M0-1Q3-6 6.5-2 9 3 5 7.5 0 11-5 7.5-9 3-6.5-2-3-6 0-1Z'),
    ...beads(3.3, 1.3),
    fill(GROUND, circle(0, 4.4, 1.4)),
    smile(6.6, 1.4),
  ],
  [
    fill(BLUSH, both('M3-6Q7-11 10-8 11-4 7.5-2Z')),
    fill('#ffb8cf', HEAD),
    ...beads(4.4, -0.5),
    line(BLUSH, 5, 'M-1.5 3.8h3'),
    fill(GROUND, pair(1.5, 3.8, 0.8)),
  ],
  [
    fill(SLATE, both('M2.5-6 8-10 9-2Z')),
    fill(ASH, both('M-.1-6.5Q7-6.5 11 3 6 9-.1 9Z')),
    fill('#332b5e', both('M1-1Q5-4.5 9.5 2.5 5 5.5 1 2Z')),
    ...eyes(4.3, 0.5, 2),
    fill(WHITE, circle(0, 5.4, 3.2)),
    ...muzzle(3.6),
  ],
  // A frog, a crab, a carp and an octopus.
  [
    fill(LEAF, pair(5, -4.5, 4)),
    fill(LEAF, 'M-10.5 3Q-10-4 0-4T10.5 3Q10 9 0 9T-10.5 3Z'),
    ...eyes(5, -4.6, 2.6),
    ink('M-6 2.4Q0 7.5 6 2.4'),
    cheeks(8, 3.6),
  ],
  [
    line(RED, 1.4, both('M2.6 0 3-4.5M7 3 9.3-2M6 6 10 7.5M4 7 7 10')),
    fill(RED, both('M9.3-1Q4.5-4 8-9.5L9.3-5 11.3-9Q14-3 9.3-1Z')),
    fill(RED, 'M-8.5 4Q-8-1.5 0-1.5T8.5 4Q7 8.5 0 8.5T-8.5 4Z'),
    ...eyes(3, -4.6, 2.3),
    smile(3, 2.6),
  ],
  [
    fill(ORANGE, `${both('M6 1Q12 0 12 7 8 8 5 5Z')}M-2.5-6Q-1-12 2-11.5 1.5-9 3-6Z`),
    fill(WHITE, circle(0, 1, 8.2)),
    fill('#f2701d', 'M-6-4.6Q-1-9.6 5-5.5 3-1 0-2.5T-6-4.6Z'),
    ...beads(4.6, 0.5),
    line(BLUSH, 1.4, circle(0, 4.8, 1.8)),
  ],
  [
    line('#c58bff', 3, both('M2 3Q1.5 8 3.5 9.5M5.5 2Q6.5 9 10.3 6')),
    fill('#c58bff', circle(0, -2, 8.2)),
    line(CREAM, 1.7, 'M-7-6Q0-8.2 7-6'),
    ...eyes(3.6, -1, 2.3),
    fill(GROUND, circle(0, 3.2, 1.1)),
  ],
  // A firefly, a bat, a cat and an owl.
  [
    fill(`${LIME}50`, circle(0, 6, 6.5)),
    fill(LIME, circle(0, 6, 4.3)),
    fill('#cfe9ff', both('M3 1Q11-4 11.5 2 10 7 3 3Z')),
    line(ASH, 0.9, both('M2-6Q2.5-11 6-10')),
    fill(SLATE, circle(0, -1.5, 6)),
    ...eyes(2.7, -2, 2.1),
    smile(1.4),
  ],
  [
    fill(SLATE, both('M4 0Q9-5 12.5-2L12 6Q10 3 8.5 7 6.5 4 4 7Z')),
    fill(FRIGHT, both('M1.5-4 6-11 6.7-1Z')),
    fill(FRIGHT, circle(0, 1.5, 7)),
    ...eyes(3, 0.3, 2),
    fill(WHITE, both('M1 4.6 2.8 4.2 2.1 7Z')),
    ink('M-3 4Q0 5.4 3 4'),
  ],
  [
    fill(SLATE, both('M1.5-6 8.5-10.5 8.8 0Z')),
    fill(PINK, both('M4.5-5.8 7.4-8 7.4-3.5Z')),
    fill(SLATE, HEAD),
    fill(LIME, both('M1.8 1.2Q3.5-3 7-1 6 2.8 1.8 1.2Z')),
    line(GROUND, 1.1, both('M4.4-1 4.4 1.2')),
    line(CREAM, 0.6, both('M5 4.2 11.5 3M5 5.4 11 7')),
    ...muzzle(3.4),
  ],
  [
    fill(FUR, both('M-.1-6Q5-6 9.5-10 8-5 9 1 9 10-.1 10Z')),
    fill(CREAM, pair(4.1, 0, 4.3)),
    ...eyes(4.1, 0, 2.6, GOLD),
    line(DARK_FUR, 1.3, `${both('M0-2.2 7.6-5.4')}M-4 7l1 1 1-1M2 7l1 1 1-1`),
    fill(ORANGE, 'M-1.6 2h3.2L0 6Z'),
  ],
  // A monkey, a fox, a tiger and a dragon.
  [
    fill(FUR, pair(8.7, 1, 3.2)),
    fill(DARK_FUR, circle(0, 1, 8.3)),
    fill('#f3d3a3', both('M-.1-2Q3-5.5 5.6-2.3 6.6 0 5 2 7.5 8-.1 8.4Z')),
    fill(RED, 'M-3.8-6-2.8-11h5.6l1 5Z'),
    ...beads(2.8, -0.2),
    fill(GROUND, 'M-3 3.8h6Q0 9-3 3.8Z'),
  ],
  [
    fill(ORANGE, both('M-.1-5 3-5.5 9-11.5 9-2 11.5 2.5-.1 9Z')),
    fill(GROUND, both('M5.3-5.4 7.9-8.6 7.9-3.5Z')),
    fill(WHITE, both('M11.5 2.5Q4-.5-.1 6.5L-.1 9.8Q7 8 11.5 2.5Z')),
    line(GROUND, 1.2, both('M2.3 1Q3.6-1.4 6-1')),
    fill(GROUND, circle(0, 7, 1.5)),
  ],
  [
    fill('#ffb02e', pair(6.6, -5.6, 3.2)),
    fill(GROUND, pair(6.8, -5.9, 1.5)),
    fill('#ffb02e', HEAD),
    line(GROUND, 1, `M-2-4.8h4M-1.3-2.9h2.6${both('M8.6 1.6 6.6 2.1M8.2 4.4 6.2 4.1M2.4-1.8 5.6-2.8')}`),
    fill(WHITE, pair(1.9, 5.3, 2.9)),
    ...beads(3.9, 0),
    ...muzzle(3),
  ],
  [
    line(GOLD, 1.7, both('M3.5-5Q5-8 4.6-11M4.6-7.5 8-9.6')),
    fill(CYAN, both('M5-4 11.5-4.5 9-1 12 1.5 8 3 9 6 4 6Z')),
    fill(MINT, 'M-7-1Q-7-7 0-7T7-1L6 3Q8 10 0 10T-6 3Z'),
    ...eyes(3.4, -1.2, 2.1, GOLD),
    line(WHITE, 1.5, both('M1.3-2.8 6.4-4.8')),
    line(GOLD, 0.9, both('M4.5 4.6Q10 4 9.5 10')),
    fill(WHITE, both('M1.6 7 3.6 6.6 2.8 9.4Z')),
    fill(GROUND, pair(1.8, 3.8, 0.7)),
    ink('M-4.2 6.2Q0 7.8 4.2 6.2'),
  ],
];
