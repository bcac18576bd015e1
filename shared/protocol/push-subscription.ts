import * as v from 'valibot';

const MAX_ENDPOINT_LENGTH = 2048;

/** What a browser's `PushSubscription.toJSON()` gives. */
export const SubscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/, 'It must be 65 bytes in base64url.')),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, 'It must be 16 bytes in base64url.')),
  }),
});
