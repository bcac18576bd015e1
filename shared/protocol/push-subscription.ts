import * as v from 'valibot';
import { formatFault } from './faults.ts';

const MAX_ENDPOINT_LENGTH = 2048;
const LANGUAGE_TAG = /^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}$/;

/** What a browser's `PushSubscription.toJSON()` gives, and the language that its alerts should be in. */
export const SubscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(MAX_ENDPOINT_LENGTH)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/, formatFault('bad_key_length', { bytes: 65 }))),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, formatFault('bad_key_length', { bytes: 16 }))),
  }),
  language: v.optional(v.pipe(v.string(), v.regex(LANGUAGE_TAG))),
});
