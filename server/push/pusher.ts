// Turns notifications into pushes, after the commit and out of the way of any request. A push is a
// courtesy: one that is still waiting when the server stops is dropped, and its notification stays.
import { PUSH_KINDS } from '../../shared/protocol/push.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { gather } from '../base/gather.ts';
import { pause } from '../base/repeat.ts';
import type { Services } from '../core/services.ts';
import { deliver } from './deliver.ts';
import type { Notice } from './payload.ts';
import type { PushSettings } from './post.ts';

/** A device gets the first push at once. What follows within this time comes as one. */
const QUIET_MS = 5000;
const MAX_TRIES = 4;
const MAX_WAITING_NOTICES = 100;
const NOTICES_PER_QUERY = 500;

const selectEndpoints = prepared((db, $: Placeholders<{ playerIds: string[] }>) =>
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
    if (stopping.aborted) return;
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
        const outcome = await deliver(services, settings, endpoint, unsent);
        const isBusy = outcome?.kind === 'busy';
        if (!isBusy || ++tries === MAX_TRIES) {
          unsent = [];
          tries = 0;
        }
        if (outcome) await pause(isBusy ? outcome.retryMs : QUIET_MS, stopping);
      }
    } finally {
      queues.delete(endpoint);
    }
  }

  const add = gather(NOTICES_PER_QUERY, (notices: Notice[]) => void enqueue(notices).catch(logFailure));
  return (notices) => add(notices.filter(({ kind }) => PUSH_KINDS.some((pushed) => pushed === kind)));
}
