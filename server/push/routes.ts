import { ECDH } from 'node:crypto';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { isAllowedEndpoint } from './allow-list.ts';
import type { PushSettings } from './post.ts';

export function pushRoutes({ keys, pushServices }: PushSettings): Route[] {
  return [
    route('GET /push-key', () => ({ publicKey: keys.publicKey })),

    route('PUT /push-subscription', async ({ services, login, body }) => {
      if (!isAllowedEndpoint(body.endpoint, pushServices)) {
        throw new ApiError('invalid_request', 'unknown_push_service');
      }
      if (!isOnCurve(body.keys.p256dh)) throw new ApiError('invalid_request', 'bad_push_key');

      const endpoint = new URL(body.endpoint).href;
      const owned = {
        ...body.keys,
        language: body.language ?? null,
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
    }),

    route('DELETE /push-subscription', async ({ services, login }) => {
      await services.database.transaction((trx) =>
        trx.deleteFrom('push_subscriptions').where('login_id', '=', login.id).execute(),
      );
    }),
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
