import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { constants } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { basePath } from '../../shared/protocol/base-path.ts';
import { type Content, createContent } from './content.ts';
import { pageHeaders, WORKER_HEADERS } from './policy.ts';

export interface SiteFile {
  content: Content;
  /** Only documents and workers obey a policy. On any other file it would be wasted bytes. */
  policy: Record<string, string>;
}

/** Where the build leaves its files as brotli. Each is named by what it holds, so none can be out of date. */
export const COMPRESSED_FOLDER = 'compressed';
export const compressedName = ({ hash }: Content): string => join(COMPRESSED_FOLDER, `${hash}.br`);

const DOCUMENT_FILE = /\.(html|webmanifest)$/;
const WORKER_PATH = /\/sw\.js$|worker[^/]*\.js$/;
/** The slash that starts an address. A script's code is matched too, so as to be passed over. */
const ROOT_OR_CODE = /(?<=(?:src=|href=|":)")\/|>(?<=<script [^<>]*>).*?<\/script>/gs;

/** By their paths in the app. */
export function readFiles(folder: string): Map<string, SiteFile> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return new Map(
    names
      .filter((name) => !name.startsWith(COMPRESSED_FOLDER + sep) && statSync(join(folder, name)).isFile())
      .map((name) => {
        const path = `/${name.replaceAll(sep, '/')}`;
        const bytes = readFile(join(folder, name));
        const type = getMimeType(name) ?? 'application/octet-stream';
        const content = createContent(bytes, type, constants.BROTLI_MAX_QUALITY);
        const compressed = compressedName(content);
        if (names.includes(compressed))
          content.compressed.br = Promise.resolve(readFileSync(join(folder, compressed)));
        return [path, { content, policy: policyOf(path, bytes) }];
      }),
  );
}

/** The shell and the manifest name files and pages from the root. Scripts find the base path by themselves. */
function readFile(file: string): Buffer<ArrayBuffer> {
  const bytes = readFileSync(file);
  if (!DOCUMENT_FILE.test(file)) return bytes;
  return Buffer.from(
    bytes.toString().replaceAll(ROOT_OR_CODE, (match) => (match === '/' ? `${basePath()}/` : match)),
  );
}

function policyOf(path: string, bytes: Buffer): Record<string, string> {
  if (path.endsWith('.html')) return pageHeaders(bytes.toString());
  return WORKER_PATH.test(path) ? WORKER_HEADERS : {};
}
