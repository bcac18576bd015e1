import { voiceOf } from '../base/voices.ts';
import type { Services } from '../core/services.ts';
import { isAllowedEndpoint } from './allow-list.ts';
import { composePayload, type Notice } from './payload.ts';
import { type Outcome, postPush, type PushSettings } from './post.ts';

/**
 * Sends some notices to one device as one push, unless nothing is left to say. The subscription is
 * read afresh, because its device may have signed out or changed hands while they waited.
 */
export async function deliver(
  { database, log, options }: Services,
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
  const own = notices.filter(({ playerId }) => playerId === subscription.player_id);
  const voice = voiceOf(options.voices, subscription.language);
  const payload = own.length > 0 && (await composePayload(database.db, subscription.player_id, own, voice));
  if (!payload) return undefined;

  const outcome = await postPush(subscription, payload, settings);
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
