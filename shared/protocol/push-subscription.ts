import * as v from 'valibot';
import { formatFault } from './faults.ts';

const MAX_ENDPOINT_LENGTH = 2048;

/** What a browser's `PushSubscription.toJSON()` gives. */
export const SubscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/, formatFault('bad_key_length', { bytes: 65 }))),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, formatFault('bad_key_length', { bytes: 16 }))),
  }),
});
