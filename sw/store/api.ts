import { API_PREFIX } from '../../shared/protocol/limits.ts';
import type { Store } from './database.ts';

const ANSWER_TIMEOUT_MS = 10_000;
const DOWNLOAD_TIMEOUT_MS = 90_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 8;

/** A request that failed. `code` is the server's, or `unreachable` or `intercepted`; `message` is for the player. */
export class ApiError extends Error {
  readonly code: string;
  readonly retryAfterMs: number;

  constructor(code: string, message: string, retryAfterMs = 0) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

export const unreachable = (): ApiError =>
  new ApiError('unreachable', 'The server cannot be reached. Check your connection and try again.');

const intercepted = (): ApiError =>
  new ApiError('intercepted', 'This network wants you to sign on before it lets the game through.');

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Calls the API at `path`, which follows the prefix. It always ends, and fails only with an `ApiError`. */
export async function request<T>(store: Store, method: Method, path: string, json?: unknown): Promise<T> {
  const body = JSON.stringify(json) as string | undefined;
  const patience = new AbortController();
  const giveUpIn = (ms: number): ReturnType<typeof setTimeout> => setTimeout(() => patience.abort(), ms);
  let timer = giveUpIn(ANSWER_TIMEOUT_MS + (body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  try {
    const response = await store.fetch(API_PREFIX + path, {
      method,
      body,
      headers: method === 'GET' ? {} : { 'Content-Type': 'application/json' },
      redirect: 'manual',
      signal: patience.signal,
    });
    clearTimeout(timer);
    timer = giveUpIn(DOWNLOAD_TIMEOUT_MS);
    if (response.status === 204) return undefined as T;
    const reply = parseJson(await response.text());
    if (response.ok && reply) return reply as T;
    throw failureOf(response, reply?.error);
  } catch (error) {
    throw error instanceof ApiError ? error : unreachable();
  } finally {
    clearTimeout(timer);
  }
}

type ServerError = { code?: string; message?: string };

function parseJson(text: string): { error?: ServerError } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only the server's own JSON is believed, so a proxy's 401 signs nobody out. */
function failureOf({ status, headers }: Response, error?: ServerError): ApiError {
  const retryAfterMs = Number(headers.get('Retry-After')) * 1000 || 0;
  if (error?.code && error.message) return new ApiError(error.code, error.message, retryAfterMs);
  if (status === 413) return new ApiError('too_large', 'That is too large to send.');
  if (status === 429)
    return new ApiError('rate_limited', 'The server is busy. Try again soon.', retryAfterMs);
  // A redirect has status 0 in a browser. A portal may also send its own page as 200, 401, 403 or 511.
  return status < 404 || status === 511 ? intercepted() : unreachable();
}
