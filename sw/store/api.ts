import { apiUrl, fillPath, splitRoute } from '../../shared/protocol/addresses.ts';
import type { ArgumentsOf, ReplyOf, RouteName } from '../../shared/protocol/routes.ts';
import { STORE_WORDS } from '../../shared/words/en/store.ts';
import type { Explanation } from '../../shared/words/reasons.ts';
import { say } from '../../shared/words/say.ts';
import type { Store } from './database.ts';

const ANSWER_TIMEOUT_MS = 10_000;
const DOWNLOAD_TIMEOUT_MS = 90_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 8;

/** A request that failed. `code` is the server's, or `unreachable` or `intercepted`; `message` is for the player. */
export class ApiError extends Error {
  readonly code: string;
  readonly retryAfterMs: number;
  /** The server's finer word for why, if it gave one. */
  readonly reason?: string;

  constructor(code: string, message: string, retryAfterMs = 0, reason?: string) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
    this.reason = reason;
  }
}

export const unreachable = (): ApiError => new ApiError('unreachable', say(STORE_WORDS.unreachable));

const intercepted = (): ApiError => new ApiError('intercepted', say(STORE_WORDS.intercepted));

interface Call {
  method: string;
  /** Filled in, and without the API's prefix. */
  path: string;
  body?: string;
}

export function callOf(name: RouteName, input: { body?: unknown } = {}): Call {
  const { method, path } = splitRoute(name);
  const { body, ...params } = input;
  return { method, path: fillPath(path, params), body: JSON.stringify(body) };
}

/** Calls a route of the API. It always ends, and fails only with an `ApiError`. */
export async function request<Name extends RouteName>(
  store: Store,
  name: Name,
  ...[input]: ArgumentsOf<Name>
): Promise<ReplyOf<Name>> {
  // The one place where a reply is taken to be what the route table says.
  return (await send(store, callOf(name, input))) as ReplyOf<Name>;
}

async function send(store: Store, { method, path, body }: Call): Promise<unknown> {
  const patience = new AbortController();
  const giveUpIn = (ms: number): ReturnType<typeof setTimeout> => setTimeout(() => patience.abort(), ms);
  let timer = giveUpIn(ANSWER_TIMEOUT_MS + (body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  try {
    const response = await store.fetch(apiUrl(path), {
      method,
      body,
      headers: method === 'GET' ? {} : { 'Content-Type': 'application/json' },
      redirect: 'manual',
      signal: patience.signal,
    });
    clearTimeout(timer);
    timer = giveUpIn(DOWNLOAD_TIMEOUT_MS);
    if (response.status === 204) return undefined;
    const reply = parseJson(await response.text());
    if (response.ok && reply) return reply;
    throw failureOf(store, response, reply?.error);
  } catch (error) {
    throw error instanceof ApiError ? error : unreachable();
  } finally {
    clearTimeout(timer);
  }
}

type ServerError = { code?: string } & Explanation;

function parseJson(text: string): { error?: ServerError } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only the server's own JSON is believed, so a proxy's 401 signs nobody out. */
function failureOf({ explain }: Store, { status, headers }: Response, error?: ServerError): ApiError {
  const retryAfterMs = Number(headers.get('Retry-After')) * 1000 || 0;
  if (error?.code && error.message)
    return new ApiError(error.code, explain?.(error) ?? error.message, retryAfterMs, error.reason);
  if (status === 413) return new ApiError('too_large', say(STORE_WORDS.tooLarge));
  if (status === 429) return new ApiError('rate_limited', say(STORE_WORDS.busy), retryAfterMs);
  // A redirect has status 0 in a browser. A portal may also send its own page as 200, 401, 403 or 511.
  return status < 404 || status === 511 ? intercepted() : unreachable();
}
