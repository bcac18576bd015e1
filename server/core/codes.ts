import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/names.ts';
import type { Write } from './services.ts';

/** By default, an invitation's. */
export function drawCode({ randomHex }: Write, length = CODE_LENGTH): string {
  return codeFrom(Buffer.from(randomHex(2 * length), 'hex'));
}

/** One character for each byte. */
export function codeFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}
