// Large replies of the API are compressed, on Node's thread pool.
import { pipeline, type Transform } from 'node:stream';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { Call } from './call.ts';

/** Anything shorter takes three packets at most. */
export const MIN_COMPRESSED_LENGTH = 4096;
/** Any more go as they are, so that no reply waits behind a flood, and compressors take little memory. */
export const MAX_COMPRESSING = 4;

/** Replies are mostly random ids and key presses, which a higher quality or a wider window hardly shortens. */
const BROTLI = {
  params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 2, [zlib.constants.BROTLI_PARAM_LGWIN]: 18 },
};
const GZIP = { level: 4 };

const ENCODINGS = ['br', 'gzip'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

let compressing = 0;

/** Browsers list gzip first, so the choice follows our order and not theirs. */
export function chooseEncoding(context: Context): Encoding | undefined {
  return ENCODINGS.find((name) =>
    accepts(context, { header: 'Accept-Encoding', supports: [name], default: '' }),
  );
}

/** The body to send for this JSON. Says how it is encoded in the reply's headers. */
export function encodeReply(call: Call, json: string): string | Promise<Uint8Array<ArrayBuffer>> {
  if (json.length < MIN_COMPRESSED_LENGTH) return json;
  call.replyHeaders.vary = 'accept-encoding';
  const encoding = compressing < MAX_COMPRESSING && negotiate(call);
  if (!encoding) return json;
  compressing++;
  return (encoding === 'br' ? brotli(json, BROTLI) : gzip(json, GZIP)).finally(() => compressing--);
}

/** The same for a reply that is made piece by piece, no faster than it is read. */
export function encodePieces(call: Call, pieces: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  call.replyHeaders.vary = 'accept-encoding';
  const encoding = negotiate(call);
  return encoding ? compressPieces(pieces, encoding) : pieces;
}

async function* compressPieces(pieces: AsyncIterable<Uint8Array>, encoding: Encoding): AsyncIterable<Buffer> {
  const compressor: Transform = encoding === 'br' ? zlib.createBrotliCompress(BROTLI) : zlib.createGzip(GZIP);
  // A failure destroys the compressor, and so reaches its reader.
  yield* pipeline(pieces, compressor, () => {});
}

/**
 * A reply can hold a code beside a name that another player chose, and its compressed length would show how
 * much of the two is alike (BREACH). That takes many requests, so none that another site caused is compressed.
 * Only a browser can be made to ask, and a browser says who made it.
 */
function negotiate({ context, replyHeaders }: Call): Encoding | undefined {
  const site = context.req.header('sec-fetch-site') ?? 'same-origin';
  const encoding = site === 'same-origin' ? chooseEncoding(context) : undefined;
  if (encoding) replyHeaders['content-encoding'] = encoding;
  return encoding;
}
