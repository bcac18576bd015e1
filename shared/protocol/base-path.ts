// Where this installation is served: '' at a host's root, or a path such as '/game'. Each runtime sets it first of all.

let current = '';

export const basePath = (): string => current;

export function setBasePath(path: string): void {
  current = path;
}

/** What follows the base path. Nothing for a path outside it. */
export function pathInApp(pathname: string): string | undefined {
  return pathname.startsWith(`${current}/`) ? pathname.slice(current.length) : undefined;
}

/** Browsers keep one storage for a whole host. At the root a name stays as it is; elsewhere it starts with the path. */
export const storageName = (name: string): string => (current && `${current}:`) + name;

/** The root's cookies are sent to every path, so a path of its own is not enough to keep a cookie apart. */
export const cookieName = (name: string): string => name + current.replaceAll('/', '+');
