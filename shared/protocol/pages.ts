import { pathInApp } from './base-path.ts';

/** Every address that the web app draws. The server and the service worker answer these with its shell. */
export const PAGE_PATHS = [
  '/',
  '/login',
  '/register',
  '/recover',
  '/link',
  '/profile',
  '/players',
  '/players/:username',
  '/notifications',
  '/challenges/sent',
  '/challenges/received',
  '/challenges/:id',
  '/c',
  '/c/:code',
  '/duels',
  '/duels/:id',
  '/d/:code',
  '/leagues',
  '/leagues/:id',
  '/l',
  '/l/:code',
  '/runs/:id',
  '/leaderboards',
  '/tour',
  '/watch',
  '/games',
  '/settings',
  '/admin',
] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

/** What each page reads from its query. */
export interface PageQueries {
  '/':
    | 'mode'
    | 'challenge'
    | 'duel'
    | 'round'
    | 'practise'
    | 'opponent'
    | 'rematch'
    | 'resume'
    | 'stage'
    | 'race'
    | 'pilot'
    | 'then'
    | 'network';
  '/login': 'then';
  '/register': 'then' | 'code';
  '/recover': 'then';
  '/link': 'then';
  '/settings': 'open';
  '/duels': 'opponent';
  '/leagues/:id': 'view' | 'date' | 'season';
  '/players': 'name';
  '/runs/:id': 'stake';
  '/leaderboards': 'board';
  '/games': 'game';
  '/admin': 'view' | 'player';
}

/** The first page that fits, with or without a closing slash. */
export function findPage(pathname: string): PagePath | undefined {
  const inApp = pathInApp(pathname);
  if (!inApp) return undefined;
  return PAGE_PATHS.find((path) => new RegExp(`^${path.replace(/:\w+/, '[^/]+')}/?$`).test(inApp));
}

/** The parts of a page's path: its section, and then its parameter. */
export const segmentsOf = (pathname: string): string[] => pathInApp(pathname)?.split('/').slice(1) ?? [];
