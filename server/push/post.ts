import { encrypt, type VapidKeys } from 'web-push';
import { REMINDER_MS } from '../../shared/challenges/deadlines.ts';
import type { PushPayload } from '../../shared/protocol/push.ts';
import type { Row } from '../database/schema.ts';
import type { Authorize } from './vapid.ts';

const ENCODING = 'aes128gcm';
const TIMEOUT_MS = 10_000;
const DEFAULT_RETRY_MS = 60_000;
const MAX_REASON_LENGTH = 300;

export interface PushSettings {
  keys: VapidKeys;
  authorize: Authorize;
  /** The origins that may be posted to. */
  pushServices: readonly string[];
}

/** `reason` is the service's own, for the log. */
export type Outcome =
  | { kind: 'accepted' }
  | { kind: 'gone'; reason: string }
  | { kind: 'refused'; status: number; reason: string }
  | { kind: 'busy'; status?: number; reason?: string; err?: unknown; retryMs: number };

/** Posts one message, encrypted as RFC 8291 says. Follows no redirect. */
export async function postPush(
  { endpoint, p256dh, auth }: Row<'push_subscriptions'>,
  payload: PushPayload,
  lifetimeMs: number,
  { authorize }: PushSettings,
): Promise<Outcome> {
  const authorization = authorize(new URL(endpoint).origin);
  const { cipherText } = encrypt(p256dh, auth, JSON.stringify(payload), ENCODING);
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: {
        authorization,
        'content-type': 'application/octet-stream',
        'content-encoding': ENCODING,
        ttl: String(Math.max(0, Math.floor(lifetimeMs / 1000))),
        // Every push is shown to the player. At any lower urgency, a phone that dozes holds it back.
        urgency: 'high',
      },
      body: cipherText,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return outcomeOf(response, await readReason(response, endpoint));
  } catch (err) {
    return { kind: 'busy', err, retryMs: DEFAULT_RETRY_MS };
  }
}

/** The start of a refusal's body, without the endpoint's secret, which a service may repeat. */
async function readReason({ ok, body, headers }: Response, endpoint: string): Promise<string> {
  const reader = body?.getReader();
  const start = ok ? undefined : await reader?.read().catch(() => undefined);
  reader?.cancel().catch(() => {});
  // Microsoft's service explains itself in a header.
  const text = headers.get('x-wns-error-description') ?? new TextDecoder().decode(start?.value);
  return text
    .replaceAll(/[\w%:+=-]{16,}/g, (word) => (endpoint.includes(word) ? '…' : word))
    .trim()
    .slice(0, MAX_REASON_LENGTH);
}

function outcomeOf({ ok, status, headers }: Response, reason: string): Outcome {
  if (ok) return { kind: 'accepted' };
  if (status === 404 || status === 410) return { kind: 'gone', reason };
  if (status !== 429 && status < 500) return { kind: 'refused', status, reason };
  return { kind: 'busy', status, reason, retryMs: parseRetryAfter(headers.get('retry-after') ?? '') };
}

/** The header holds seconds or a date. */
function parseRetryAfter(header: string): number {
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? DEFAULT_RETRY_MS : Math.min(Math.max(waitMs, 0), REMINDER_MS);
}
