/** The 128 bits of an sfc32 generator. It uses only 32-bit integer arithmetic, which every engine agrees on. */
export type Random = Int32Array;

const WARM_UP_DRAWS = 16;

/** `seed` is up to 32 hex digits. */
export function createRandom(seed: string): Random {
  const random = Int32Array.from([0, 8, 16, 24], (at) => parseInt(seed.slice(at, at + 8) || '0', 16));
  // Stirred, so that every bit of the seed bears on the first draw.
  for (let i = 0; i < WARM_UP_DRAWS; i++) drawBelow(random, 1);
  return random;
}

/** A whole number from 0 to `limit - 1`, for limits far below 2³⁰. */
export function drawBelow(random: Random, limit: number): number {
  const b = random[1];
  const c = random[2];
  const sum = (random[0] + b + random[3]++) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = c + (c << 3);
  random[2] = ((c << 21) | (c >>> 11)) + sum;
  return (sum >>> 2) % limit;
}

/** A whole number from `least` to `most`, both included. */
export function drawBetween(random: Random, least: number, most: number): number {
  return least + drawBelow(random, most - least + 1);
}

export function drawFrom<Item>(random: Random, items: readonly Item[]): Item {
  return items[drawBelow(random, items.length)];
}
