import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as v from 'valibot';
import { ApiError } from '../core/api-error.ts';
import { validate } from './validate.ts';

export async function readBody(
  context: Context,
  schema: v.GenericSchema,
  maxBytes: number,
): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
    throw new ApiError('json_required', 'Send JSON, with "Content-Type: application/json".');
  }
  // Hono's check makes every request several times as slow, and a declared length needs none.
  const isKnownToFit = Number(context.req.header('content-length')) <= maxBytes;
  if (!isKnownToFit) await limitBody(context, maxBytes);

  const json: unknown = await context.req.raw.json().catch(() => {
    throw new ApiError('invalid_request', 'The body is not valid JSON.');
  });
  const checked = validate(schema, json);
  if (!checked.ok) throw new ApiError('invalid_request', checked.message);
  return checked.value;
}

async function limitBody(context: Context, maxSize: number): Promise<void> {
  const onError = (): never => {
    throw new ApiError('too_large', `The body may have at most ${maxSize / 1024} KiB.`);
  };
  await bodyLimit({ maxSize, onError })(context, async () => {});
}
