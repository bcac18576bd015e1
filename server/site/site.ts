import type { Context, MiddlewareHandler } from 'hono';
import { basePath, pathInApp } from '../../shared/protocol/base-path.ts';
import { findPage } from '../../shared/protocol/pages.ts';
import { TRANSLATED_FOLDER, translatedPath } from '../../shared/words/translated-files.ts';
import type { Services } from '../core/services.ts';
import { createContent, sendContent } from './content.ts';
import { readFiles, type SiteFile } from './files.ts';
import { languageHeaders, languageOf } from './language.ts';
import { previewTags } from './previews.ts';

/** A CDN would keep a 404 for a while, and the file may be one of a release that is just being rolled out. */
const UNKEPT = { 'cache-control': 'no-store, no-transform' };
/** `no-transform` asks a proxy to inject and minify nothing: the service worker checks what it caches. */
const KEPT_FOR_GOOD = { 'cache-control': 'max-age=31536000, immutable, no-transform' };
const REVALIDATED = { 'cache-control': 'no-cache, no-transform' };

const SHELL_PATH = '/index.html';
const SERVICE_WORKER_PATH = '/sw.js';
const NEGOTIATED_PATH = /^\/(index\.html|manifest\.webmanifest)$/;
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
    const find = (name: string): SiteFile | undefined =>
      files.get(translatedPath(name, language)) ?? files.get(name);
    const file = path.startsWith(TRANSLATED_FOLDER) ? undefined : find(path);
    if (file)
      return sendFile(context, path, file, NEGOTIATED_PATH.test(path) ? languageHeaders(language) : {});

    const page = findPage(context.req.path);
    const shell = find(SHELL_PATH);
    if (!shell || (!page && FILE_PATH.test(path))) return context.text('Not found', 404, UNKEPT);
    if (!page)
      return sendContent(
        context,
        shell.content,
        { ...shell.policy, ...UNKEPT, ...languageHeaders(language) },
        404,
      );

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

function sendFile(
  context: Context,
  path: string,
  { content, policy }: SiteFile,
  negotiated: Record<string, string>,
): Response | Promise<Response> {
  if (HASHED_PATH.test(path)) return sendContent(context, content, { ...policy, ...KEPT_FOR_GOOD });
  // Weak, because one tag stands for every encoding.
  const etag = `W/"${content.hash}"`;
  const headers = { ...policy, ...REVALIDATED, ...negotiated, etag };
  const isUnchanged = context.req.header('if-none-match')?.includes(etag);
  return isUnchanged ? context.body(null, 304, headers) : sendContent(context, content, headers);
}

function addToHead({ content, policy }: SiteFile, tags: string): SiteFile {
  const html = content.bytes.toString().replace('</head>', (closingTag) => tags + closingTag);
  return { content: createContent(Buffer.from(html), content.type, QUICK_BROTLI_QUALITY), policy };
}
