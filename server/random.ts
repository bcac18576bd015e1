import { randomBytes } from 'node:crypto';

export function randomHex(digits: number): string {
  return randomBytes(digits / 2).toString('hex');
}
