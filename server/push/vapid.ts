import { getVapidHeaders, type VapidKeys } from 'web-push';

/** Apple asks for no more than one new token an hour. Each is valid for twelve. */
const REUSE_MS = 3_600_000;

/** Gives the `Authorization` header for a push service's origin, signed as RFC 8292 says. */
export type Authorize = (origin: string) => string;

export function createAuthorizer({ publicKey, privateKey }: VapidKeys, contact: string): Authorize {
  /** By origin, oldest first. */
  const tokens = new Map<string, { header: string; signedAt: number }>();

  return (origin) => {
    const now = Date.now();
    for (const [other, { signedAt }] of tokens) {
      // Either way, since the clock may have been set back.
      if (Math.abs(now - signedAt) < REUSE_MS) break;
      tokens.delete(other);
    }
    const token = tokens.get(origin) ?? {
      header: getVapidHeaders(origin, contact, publicKey, privateKey, 'aes128gcm').Authorization,
      signedAt: now,
    };
    tokens.set(origin, token);
    return token.header;
  };
}
