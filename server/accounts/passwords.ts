import { scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { createQueues } from '../http/queues.ts';
import type { Services } from '../core/services.ts';

// With the default N of 2^14, one of the settings that OWASP recommends: 16 MiB for each hash.
const BLOCK_SIZE = 8;
const PARALLELISM = 5;
const KEY_BYTES = 32;
const SALT_DIGITS = 32;

// A crowd signing in must leave a core for the requests, and one of Node's four threads for files.
const LANES = Math.min(3, Math.max(1, availableParallelism() - 1));
const MAX_WAITING_IN_LANE = 128;
const enqueue = createQueues(MAX_WAITING_IN_LANE);
let hashesStarted = 0;

/** `scrypt$N$r$p$salt$key`. It names its settings, so they can be raised without locking anyone out. */
export async function hashPassword({ options, randomHex }: Services, password: string): Promise<string> {
  const settings = [options.passwordCost, BLOCK_SIZE, PARALLELISM];
  const salt = randomHex(SALT_DIGITS);
  const key = await deriveKey(password, salt, settings);
  return ['scrypt', ...settings, salt, key.toString('hex')].join('$');
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  return timingSafeEqual(await deriveKey(password, salt, [N, r, p].map(Number)), Buffer.from(key, 'hex'));
}

function deriveKey(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  // Keyboards differ in whether "é" is one character or two.
  const text = password.normalize('NFKC');
  const derive = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      scrypt(text, salt, KEY_BYTES, { N, r, p }, (error, key) => (error ? reject(error) : resolve(key)));
    });
  return enqueue(hashesStarted++ % LANES, derive);
}
