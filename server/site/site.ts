import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { constants } from 'node:zlib';
import type { Context, MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { basePath, pathInApp } from '../../shared/protocol/base-path.ts';
import { findPage } from '../../shared/protocol/pages.ts';
import { TRANSLATED_FOLDER, translatedPath } from '../../shared/words/translated-files.ts';
import type { Services } from '../core/services.ts';
import { type Content, createContent, sendContent } from './content.ts';
import { languageHeaders, languageOf } from './language.ts';
import { previewTags } from './previews.ts';

/** Styles may be inline, because the shell's first paint and Lit's bindings are. Scripts may not. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

const PAGE_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'same-origin',
};
const WORKER_HEADERS = { 'content-security-policy': "default-src 'self'" };

/** A CDN would keep a 404 for a while, and the file may be one of a release that is just being rolled out. */
const UNKEPT = { 'cache-control': 'no-store, no-transform' };
/** `no-transform` asks a proxy to inject and minify nothing: the service worker checks what it caches. */
const KEPT_FOR_GOOD = { 'cache-control': 'max-age=31536000, immutable, no-transform' };
const REVALIDATED = { 'cache-control': 'no-cache, no-transform' };

const SHELL_PATH = '/index.html';
const SERVICE_WORKER_PATH = '/sw.js';
const NEGOTIATED_PATH = /^\/(index\.html|manifest\.webmanifest)$/;
const DOCUMENT_FILE = /\.(html|webmanifest)$/;
const WORKER_PATH = /^\/sw\.js$|worker[^/]*\.js$/;
const HASHED_PATH = /^\/assets\//;
const FILE_PATH = /\.\w+$|^\/assets\//;
const QUICK_BROTLI_QUALITY = 5;

/**
 * Serves the built web app. Its files are read once, so that no request names a path on disk, and
 * an upgrade in place never mixes two builds.
 */
export function serveSite(services: Services, folder: string): MiddlewareHandler {
  const files = readFiles(folder);
  const languages = [...services.options.voices.keys()];
  if (!files.has(SHELL_PATH))
    services.log.warn({ folder }, 'no web app there, so only the API is served: run `npm run build`');

  return async (context, next) => {
    const path = pathInApp(context.req.path);
    if (!path) return answerOutside(context);
    if (path.startsWith('/api/')) return next();

    // A worker's address alone names its language, so that it keeps that one through every update.
    const language = languageOf(context, languages, { byAddressAlone: path === SERVICE_WORKER_PATH });
    const find = (name: string): Content | undefined =>
      files.get(translatedPath(name, language)) ?? files.get(name);
    const file = path.startsWith(TRANSLATED_FOLDER) ? undefined : find(path);
    if (file)
      return sendFile(context, path, file, NEGOTIATED_PATH.test(path) ? languageHeaders(language) : {});

    const page = findPage(context.req.path);
    const shell = find(SHELL_PATH);
    if (!shell || (!page && FILE_PATH.test(path))) return context.text('Not found', 404, UNKEPT);
    if (!page)
      return sendContent(context, shell, { ...PAGE_HEADERS, ...UNKEPT, ...languageHeaders(language) }, 404);

    const tags = await previewTags(services, context, page, language);
    return sendFile(context, SHELL_PATH, tags ? addToHead(shell, tags) : shell, languageHeaders(language));
  };
}

/** The base path without its closing slash is outside the worker's scope, so it would not open offline. */
function answerOutside(context: Context): Response {
  return context.req.path === basePath()
    ? context.redirect(`${basePath()}/${new URL(context.req.url).search}`, 308)
    : context.text('Not found', 404, UNKEPT);
}

function readFiles(folder: string): Map<string, Content> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => {
        const type = getMimeType(name) ?? 'application/octet-stream';
        const content = createContent(readFile(join(folder, name)), type, constants.BROTLI_MAX_QUALITY);
        return [`/${name.replaceAll(sep, '/')}`, content];
      }),
  );
}

/** The shell and the manifest name files and pages from the root. Scripts find the base path by themselves. */
function readFile(file: string): Buffer<ArrayBuffer> {
  const bytes = readFileSync(file);
  if (!DOCUMENT_FILE.test(file)) return bytes;
  return Buffer.from(bytes.toString().replaceAll(/(?<=(?:src=|href=|":)")\//g, `${basePath()}/`));
}

function sendFile(
  context: Context,
  path: string,
  file: Content,
  negotiated: Record<string, string>,
): Response | Promise<Response> {
  const policy = securityHeaders(path);
  if (HASHED_PATH.test(path)) return sendContent(context, file, { ...policy, ...KEPT_FOR_GOOD });
  const headers = { ...policy, ...REVALIDATED, ...negotiated, etag: file.etag };
  const isUnchanged = context.req.header('if-none-match')?.includes(file.etag);
  return isUnchanged ? context.body(null, 304, headers) : sendContent(context, file, headers);
}

/** Only documents and workers obey a policy. On any other file it would be wasted bytes. */
function securityHeaders(path: string): Record<string, string> {
  if (path === SHELL_PATH) return PAGE_HEADERS;
  return WORKER_PATH.test(path) ? WORKER_HEADERS : {};
}

function addToHead(shell: Content, tags: string): Content {
  const html = shell.bytes.toString().replace('</head>', (closingTag) => tags + closingTag);
  return createContent(Buffer.from(html), shell.type, QUICK_BROTLI_QUALITY);
}
