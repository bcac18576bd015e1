import { encrypt, getVapidHeaders, type VapidKeys } from 'web-push';
import { REMINDER_MS } from '../../shared/challenges/deadlines.ts';
import type { PushPayload } from '../../shared/protocol/push.ts';
import type { Row } from '../database/schema.ts';

const ENCODING = 'aes128gcm';
const TIMEOUT_MS = 10_000;
const DEFAULT_RETRY_MS = 60_000;

export interface PushSettings {
  keys: VapidKeys;
  /** A `mailto:` or `https:` address at which a push service can reach the host. */
  contact: string;
  /** The origins that may be posted to. */
  pushServices: readonly string[];
}

export type Outcome =
  | { kind: 'accepted' }
  | { kind: 'gone' }
  | { kind: 'refused'; status: number }
  | { kind: 'busy'; status?: number; err?: unknown; retryMs: number };

/** Posts one message, encrypted as RFC 8291 says and signed as RFC 8292 says. Follows no redirect. */
export async function postPush(
  { endpoint, p256dh, auth }: Row<'push_subscriptions'>,
  payload: PushPayload,
  { keys, contact }: PushSettings,
): Promise<Outcome> {
  const { Authorization } = getVapidHeaders(
    new URL(endpoint).origin,
    contact,
    keys.publicKey,
    keys.privateKey,
    ENCODING,
  );
  const { cipherText } = encrypt(p256dh, auth, JSON.stringify(payload), ENCODING);
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: {
        authorization: Authorization,
        'content-type': 'application/octet-stream',
        'content-encoding': ENCODING,
        // A reminder that outlived this would come after its deadline.
        ttl: String(REMINDER_MS / 1000),
      },
      body: cipherText,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return outcomeOf(response);
  } catch (err) {
    return { kind: 'busy', err, retryMs: DEFAULT_RETRY_MS };
  }
}

function outcomeOf({ ok, status, headers }: Response): Outcome {
  if (ok) return { kind: 'accepted' };
  if (status === 404 || status === 410) return { kind: 'gone' };
  if (status !== 429 && status < 500) return { kind: 'refused', status };
  return { kind: 'busy', status, retryMs: parseRetryAfter(headers.get('retry-after') ?? '') };
}

/** The header holds seconds or a date. */
function parseRetryAfter(header: string): number {
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? DEFAULT_RETRY_MS : Math.min(Math.max(waitMs, 0), REMINDER_MS);
}
