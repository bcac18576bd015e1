import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as v from 'valibot';
import { ApiError } from '../core/api-error.ts';
import { requireValid } from './validate.ts';

export async function readBody(
  context: Context,
  schema: v.GenericSchema,
  maxBytes: number,
): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
    throw new ApiError('json_required', 'json_required');
  }
  // Hono's check makes every request several times as slow, and a declared length needs none.
  const isKnownToFit = Number(context.req.header('content-length')) <= maxBytes;
  if (!isKnownToFit) await limitBody(context, maxBytes);

  const json: unknown = await context.req.raw.json().catch(() => {
    throw new ApiError('invalid_request', 'not_json');
  });
  return requireValid(schema, json);
}

async function limitBody(context: Context, maxSize: number): Promise<void> {
  const onError = (): never => {
    throw new ApiError('too_large', 'body_too_large', { kibibytes: maxSize / 1024 });
  };
  await bodyLimit({ maxSize, onError })(context, async () => {});
}
