import type { Context } from 'hono';
import type * as v from 'valibot';
import { ApiError } from '../core/api-error.ts';
import type { Transit } from './transit.ts';
import { requireValid } from './validate.ts';

/** Of a refused body, so much more is read and dropped. */
const MAX_DISCARDED_BYTES = 64 * 1_048_576;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

export async function readBody(
  { req }: Context,
  schema: v.GenericSchema,
  maxBytes: number,
  { hold }: Transit,
): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(req.header('content-type') ?? '')) {
    throw new ApiError('json_required', 'json_required');
  }
  const admit = (bytes: number): void => {
    if (bytes > maxBytes) throw new ApiError('too_large', 'body_too_large', { kibibytes: maxBytes / 1024 });
    hold(bytes);
  };
  const declaredLength = req.header('content-length');
  if (declaredLength) admit(Number(declaredLength));

  const reading =
    declaredLength || !req.raw.body ? req.raw.json() : readUndeclared(req.raw.body.getReader(), admit);
  const json: unknown = await reading.catch((error: unknown) => {
    throw error instanceof ApiError ? error : new ApiError('invalid_request', 'not_json');
  });
  return requireValid(schema, json);
}

/** A body of unknown length is admitted as it arrives. */
async function readUndeclared(reader: Reader, admit: (bytes: number) => void): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    for (let read = await reader.read(); read.value; read = await reader.read()) {
      admit((bytes += read.value.length));
      chunks.push(read.value);
    }
  } catch (error) {
    discard(reader).catch(() => {});
    throw error;
  }
  return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
}

/** Keeps the connection fit for its next request. Node does the same for a body that nobody began to read. */
async function discard(reader: Reader): Promise<void> {
  for (let bytes = 0; bytes < MAX_DISCARDED_BYTES;) {
    const { value } = await reader.read();
    if (!value) return;
    bytes += value.length;
  }
  await reader.cancel();
}
