import { ERROR_STATUSES } from '../../shared/protocol/errors.ts';
import type { ApiError } from '../core/api-error.ts';

/** A plain object, which Node writes out as it is. Building a `Headers` would slow every reply. */
export type ReplyHeaders = Record<string, string>;

export function standardHeaders(): ReplyHeaders {
  return { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
}

export function jsonReply(
  json: string | Uint8Array<ArrayBuffer> | ReadableStream,
  status: number,
  headers: ReplyHeaders,
): Response {
  headers['content-type'] = 'application/json';
  return new Response(json, { status, headers });
}

export function errorReply({ code, explanation, retryAfterSeconds }: ApiError): Response {
  const headers = standardHeaders();
  if (retryAfterSeconds) headers['retry-after'] = String(retryAfterSeconds);
  return jsonReply(JSON.stringify({ error: { code, ...explanation } }), ERROR_STATUSES[code], headers);
}
