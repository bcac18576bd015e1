import { REMINDER_MS } from '../../shared/challenges/deadlines.ts';
import { voiceOf } from '../base/voices.ts';
import type { Services } from '../core/services.ts';
import { isAllowedEndpoint } from './allow-list.ts';
import { composePayload, type Notice } from './payload.ts';
import { type Outcome, postPush, type PushSettings } from './post.ts';

/** How long a push service may keep a push for a device. A reminder that outlived this would come after its deadline. */
const LONGEST_WAIT_MS = REMINDER_MS;

/**
 * Sends some notices to one device as one push, unless nothing is left to say. The subscription is
 * read afresh, because its device may have signed out or changed hands while they waited.
 */
export async function deliver(
  { database, log, options, now }: Services,
  settings: PushSettings,
  endpoint: string,
  notices: Notice[],
): Promise<Outcome | undefined> {
  const subscription = await database.db
    .selectFrom('push_subscriptions')
    .selectAll()
    .where('endpoint', '=', endpoint)
    .executeTakeFirst();
  if (!subscription || !isAllowedEndpoint(endpoint, settings.pushServices)) return undefined;
  const timeLeft = ({ expiresAt }: Notice): number => (expiresAt ? expiresAt - now() : LONGEST_WAIT_MS);
  const own = notices.filter((notice) => notice.playerId === subscription.player_id && timeLeft(notice) > 0);
  const voice = voiceOf(options.voices, subscription.language);
  const payload = own.length > 0 && (await composePayload(database.db, subscription.player_id, own, voice));
  if (!payload) return undefined;

  const outcome = await postPush(subscription, payload, Math.max(...own.map(timeLeft)), settings);
  if (outcome.kind === 'gone') {
    await database.transaction((trx) =>
      trx.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute(),
    );
  }
  const level = outcome.kind === 'accepted' ? 'debug' : 'warn';
  // The rest of an endpoint is a secret.
  log[level]({ service: new URL(endpoint).host, ...outcome }, 'push answered');
  return outcome;
}
