// Every link and address is made here, below the base path.

import { basePath } from './base-path.ts';
import { API_PREFIX } from './limits.ts';
import type { PagePath, PageQueries } from './pages.ts';

/** The names after the colons in a path. */
export type PathParams<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | PathParams<Tail>
    : Rest
  : never;

export type AddressParams = Record<string, string | number | undefined>;

type PageParams<Path extends PagePath> = Record<PathParams<Path>, string> & {
  [Name in Path extends keyof PageQueries ? PageQueries[Path] : never]?: string | number;
};

/** `pageUrl('/runs/:id', { id })`, or `pageUrl('/', { mode })`: what the path has no place for is the query. */
export function pageUrl<Path extends PagePath>(
  path: Path,
  ...[params]: [PathParams<Path>] extends [never] ? [PageParams<Path>?] : [PageParams<Path>]
): string {
  return fileUrl(fillPath(path, params));
}

/** The method and the path in the name of a route, such as `GET /runs/:id`. */
export function splitRoute(name: string): { method: string; path: string } {
  const [method, path] = name.split(' ');
  return { method, path };
}

/** `path` follows the API's prefix, and is already filled. */
export const apiUrl = (path: string): string => fileUrl(API_PREFIX + path);

/** A file of the app, such as an icon or the service worker, by its path in the build. */
export const fileUrl = (path: string): string => basePath() + path;

/** Escapes each parameter, and leaves out those that are undefined. */
export function fillPath(path: string, params: AddressParams = {}): string {
  const segments = path.split('/');
  const query: string[] = [];
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) continue;
    const place = segments.indexOf(`:${name}`);
    if (place >= 0) segments[place] = encodeURIComponent(value);
    else query.push(`${name}=${encodeURIComponent(value)}`);
  }
  return segments.join('/') + (query.length > 0 ? `?${query.join('&')}` : '');
}
