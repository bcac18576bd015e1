import { createHash } from 'node:crypto';
import { createRandom, drawBelow, drawFrom } from '../../../shared/maze-game/random.ts';

export type Dice = ReturnType<typeof createDice>;

/** The one source of chance in a history: its actions, its faults, and every id on both sides. */
export function createDice(seed: number) {
  const random = createRandom(createHash('md5').update(String(seed)).digest('hex'));
  const below = (limit: number) => drawBelow(random, limit);
  return {
    below,
    oneIn: (odds: number) => below(odds) === 0,
    pick: <Item>(items: readonly Item[]) => (items.length > 0 ? drawFrom(random, items) : undefined),
    hex: (digits: number) => Array.from({ length: digits }, () => below(16).toString(16)).join(''),
  };
}
