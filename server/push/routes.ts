import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import type { PushKey } from '../../shared/protocol/push.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { isAllowedEndpoint } from './allow-list.ts';
import type { PushSettings } from './post.ts';

const MAX_ENDPOINT_LENGTH = 2048;

/** What a browser's `PushSubscription.toJSON()` gives. */
const SubscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/, 'It must be 65 bytes in base64url.')),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, 'It must be 16 bytes in base64url.')),
  }),
});

export function pushRoutes({ keys, pushServices }: PushSettings): Route[] {
  return [
    route(
      {
        method: 'GET',
        path: '/push-key',
        summary: 'The application server key to subscribe with, in base64url.',
        access: 'anyone',
        reply: v.object({ publicKey: v.string() }),
      },
      async (): Promise<PushKey> => ({ publicKey: keys.publicKey }),
    ),

    route(
      {
        method: 'PUT',
        path: '/push-subscription',
        summary: "Send this player's pushes to a subscription, for as long as this login lasts.",
        access: 'player',
        body: SubscriptionSchema,
      },
      async ({ services, login, body }) => {
        if (!isAllowedEndpoint(body.endpoint, pushServices)) {
          throw new ApiError('invalid_request', 'This server does not post to that push service.');
        }
        if (!isOnCurve(body.keys.p256dh))
          throw new ApiError('invalid_request', 'keys.p256dh is no P-256 key.');

        const endpoint = new URL(body.endpoint).href;
        const owned = {
          ...body.keys,
          login_id: login.id,
          player_id: login.playerId,
          created_at: services.now(),
        };
        // A login has one subscription, and a device's subscription belongs to its latest login.
        await services.database.transaction(async (trx) => {
          await trx.deleteFrom('push_subscriptions').where('login_id', '=', login.id).execute();
          await trx
            .insertInto('push_subscriptions')
            .values({ endpoint, ...owned })
            .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(owned))
            .execute();
        });
      },
    ),

    route(
      {
        method: 'DELETE',
        path: '/push-subscription',
        summary: 'Stop pushes to this login.',
        access: 'player',
      },
      async ({ services, login }) => {
        await services.database.transaction((trx) =>
          trx.deleteFrom('push_subscriptions').where('login_id', '=', login.id).execute(),
        );
      },
    ),
  ];
}

function isOnCurve(publicKey: string): boolean {
  try {
    ECDH.convertKey(publicKey, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}
