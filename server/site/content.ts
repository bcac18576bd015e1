import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Context } from 'hono';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { chooseEncoding, type Encoding } from '../http/compression.ts';

/** Bytes to send, and the compressed forms of them that there are so far. */
export interface Content {
  bytes: Buffer<ArrayBuffer>;
  type: string;
  /** Of the bytes. */
  hash: string;
  /** From 1 to 11. The highest is slow, and only pays for what is sent many times. */
  brotliQuality: number;
  compressed: Partial<Record<Encoding, Promise<Buffer<ArrayBuffer>>>>;
}

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

export function createContent(bytes: Buffer<ArrayBuffer>, type: string, brotliQuality: number): Content {
  const hash = createHash('sha256').update(bytes).digest('base64url').slice(0, 12);
  return { bytes, type, hash, brotliQuality, compressed: {} };
}

export const isCompressible = ({ type }: Content): boolean => COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type);

/** Answers with the smallest form that the browser accepts. */
export async function sendContent(
  context: Context,
  content: Content,
  headers: Record<string, string>,
  status: 200 | 404 = 200,
): Promise<Response> {
  const common = { ...headers, 'content-type': content.type, 'x-content-type-options': 'nosniff' };
  if (!isCompressible(content)) return context.body(content.bytes, status, common);

  const varying = { ...common, vary: ['accept-encoding', headers.vary ?? []].flat().join(', ') };
  const encoding = chooseEncoding(context);
  if (!encoding) return context.body(content.bytes, status, varying);

  const bytes = await (content.compressed[encoding] ??= compress(content, encoding));
  return context.body(bytes, status, { ...varying, 'content-encoding': encoding });
}

export function compress(
  { bytes, brotliQuality }: Content,
  encoding: Encoding,
): Promise<Buffer<ArrayBuffer>> {
  return encoding === 'br'
    ? brotli(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: brotliQuality } })
    : gzip(bytes, { level: zlib.constants.Z_BEST_COMPRESSION });
}
