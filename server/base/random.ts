import { randomBytes } from 'node:crypto';

/** Bytes are drawn in bulk: a call costs the same for a few as for thousands, and a write needs several. */
const POOL_BYTES = 4096;

let pool = Buffer.alloc(0);
let used = 0;

export function randomHex(digits: number): string {
  const bytes = digits / 2;
  if (used + bytes > pool.length) [pool, used] = [randomBytes(POOL_BYTES), 0];
  return pool.toString('hex', used, (used += bytes));
}
