// Turns notifications into pushes, after the commit and out of the way of any request. A push is a
// courtesy: one that is still waiting when the server stops is dropped, and its notification stays.
import { PUSH_KINDS } from '../../shared/protocol/push.ts';
import { isAmong, prepared } from '../database/prepared.ts';
import { gather } from '../gather.ts';
import { pause } from '../repeat.ts';
import type { Services } from '../services.ts';
import { isAllowedEndpoint } from './allow-list.ts';
import { composePayload, type Notice } from './payload.ts';
import { type Outcome, postPush, type PushSettings } from './post.ts';

/** A device gets the first push at once. What follows within this time comes as one. */
const QUIET_MS = 5000;
const MAX_TRIES = 4;
const MAX_WAITING_NOTICES = 100;
const NOTICES_PER_QUERY = 500;

const selectEndpoints = prepared((db, $: { playerIds: string[] }) =>
  db
    .selectFrom('push_subscriptions')
    .select(['endpoint', 'player_id'])
    .where(isAmong(db, 'player_id', $.playerIds)),
);

export function createPusher(
  services: Services,
  settings: PushSettings,
  stopping: AbortSignal,
): (notices: Notice[]) => void {
  const { database, log } = services;
  /** By endpoint. A queue exists from its first notice until a quiet time has passed with no other. */
  const queues = new Map<string, Notice[]>();
  const logFailure = (err: unknown): void => log.error({ err }, 'push failed');

  async function enqueue(notices: Notice[]): Promise<void> {
    const subscriptions = await selectEndpoints(database.db, {
      playerIds: notices.map(({ playerId }) => playerId),
    });
    for (const { endpoint, player_id } of subscriptions) {
      const queue = queues.get(endpoint);
      const own = notices.filter(({ playerId }) => playerId === player_id);
      queues.set(endpoint, [...(queue ?? []), ...own].slice(-MAX_WAITING_NOTICES));
      if (!queue) drain(endpoint).catch(logFailure);
    }
  }

  async function drain(endpoint: string): Promise<void> {
    let unsent: Notice[] = [];
    let tries = 0;
    try {
      while (!stopping.aborted) {
        unsent.push(...queues.get(endpoint)!.splice(0));
        if (unsent.length === 0) return;
        const outcome = await push(endpoint, unsent);
        if (outcome?.kind !== 'busy' || ++tries === MAX_TRIES) [unsent, tries] = [[], 0];
        if (outcome) await pause(outcome.kind === 'busy' ? outcome.retryMs : QUIET_MS, stopping);
      }
    } finally {
      queues.delete(endpoint);
    }
  }

  /** Reads the subscription afresh, because its device may have signed out or changed hands since. */
  async function push(endpoint: string, notices: Notice[]): Promise<Outcome | undefined> {
    const subscription = await database.db
      .selectFrom('push_subscriptions')
      .selectAll()
      .where('endpoint', '=', endpoint)
      .executeTakeFirst();
    if (!subscription || !isAllowedEndpoint(endpoint, settings.pushServices)) return undefined;
    const own = notices.filter(({ playerId }) => playerId === subscription.player_id);
    const payload = own.length > 0 && (await composePayload(database.db, subscription.player_id, own));
    if (!payload) return undefined;

    const outcome = await postPush(subscription, payload, settings);
    if (outcome.kind === 'gone') {
      await database.transaction((trx) =>
        trx.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute(),
      );
    }
    // The rest of an endpoint is a secret.
    log[outcome.kind === 'accepted' ? 'debug' : 'warn'](
      { service: new URL(endpoint).host, ...outcome },
      'push answered',
    );
    return outcome;
  }

  const add = gather(NOTICES_PER_QUERY, (notices: Notice[]) => void enqueue(notices).catch(logFailure));
  return (notices) => add(notices.filter(({ kind }) => PUSH_KINDS.some((pushed) => pushed === kind)));
}
