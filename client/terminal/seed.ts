import { createHash, randomBytes } from 'node:crypto';
import { createRandom, drawBelow } from '../../shared/maze-game/random.ts';
import type { Draw } from '../../shared/mini-games/chance.ts';

/** A seed has the form of a run's id, 32 hex digits, and in the maze it is the id. */
export function randomSeed(): string {
  return randomBytes(16).toString('hex');
}

/** The nth of an endless series of unrelated seeds, the same for the same start. */
export function deriveSeed(seed: string, nth: number): string {
  return createHash('sha256').update(`${seed}/${nth}`).digest('hex').slice(0, 32);
}

export function seededDraw(seed: string): Draw {
  const random = createRandom(seed);
  return (count) => drawBelow(random, count);
}
