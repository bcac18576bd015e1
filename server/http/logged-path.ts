// A path may hold a code, also where it is mistyped, escaped or cut short. So a log gets only the parts of it
// that are known to be harmless.
import { splitRoute } from '../../shared/protocol/addresses.ts';
import { pathInApp } from '../../shared/protocol/base-path.ts';
import { API_PREFIX } from '../../shared/protocol/limits.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { findPage, PAGE_PATHS } from '../../shared/protocol/pages.ts';
import { ROUTES } from '../../shared/protocol/routes.ts';

const PATHS = [...Object.keys(ROUTES).map((name) => splitRoute(name).path), ...PAGE_PATHS];
const WORDS = new Set([...PATHS, API_PREFIX, '/healthz'].flatMap((path) => path.split('/')));
const BEFORE_CODE = new Set(PATHS.map((path) => /([^/]+)\/:code/.exec(path)?.[1]).filter(Boolean));
const FILE_PATH = /^[\w/.-]+\.\w+$/;

/** `/c/:code` for an invitation's, and `*` for a name or anything unknown. */
export function loggedPath(url: string, status: number): string {
  const [path] = url.split('?');
  const isServedFile = status < 400 && FILE_PATH.test(path) && !path.includes(API_PREFIX) && !findPage(path);
  if (isServedFile) return path;
  const inApp = pathInApp(path);
  return inApp ? path.slice(0, -inApp.length) + masked(inApp) : masked(path);
}

function masked(path: string): string {
  const segments = path.split('/');
  return segments
    .map((segment, index) => {
      if (BEFORE_CODE.has(segments[index - 1])) return ':code';
      return WORDS.has(segment) || ID_PATTERN.test(segment) ? segment : '*';
    })
    .join('/');
}
