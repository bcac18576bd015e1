import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { findPage, segmentsOf, type PagePath } from '../../../shared/protocol/pages.ts';
import { DUEL_FORM } from '../../../shared/words/en/duel.ts';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { RECOVERY } from '../../../shared/words/en/recovery.ts';
import { SEARCH } from '../../../shared/words/en/search.ts';
import { SETTINGS } from '../../../shared/words/en/settings.ts';
import { say } from '../../../shared/words/say.ts';
import { getSnapshot, subscribe } from '../device/snapshot.ts';
import { reloadIfOutdated } from '../device/worker.ts';
import '../styles/pages.css';
import { noteAdmissionCode } from '../screens/account/admission-code.ts';
import '../screens/leagues/leagues-page.ts';
import '../screens/profile/profile-page.ts';
import '../screens/replay/run-page.ts';
import '../screens/settings/game-settings.ts';
import '../screens/settings/settings-page.ts';
import '../screens/tour/tour-page.ts';
import '../screens/watch/watch-page.ts';
import { emptyState, lostStall } from '../ui/scenes.ts';

export interface Page {
  title: string;
  content: unknown;
}

interface Route {
  title: string;
  /** `id` is what stands for the path's parameter, if it has one. */
  view: (id: string, query: URLSearchParams) => TemplateResult;
  /** Code that only this page needs. */
  load?: () => Promise<unknown>;
}

/** A guest may come back for them after a deployment has taken this build's files off the server. */
const loadAccountScreens = (): Promise<unknown> =>
  import('./account-screens.ts').catch(async (error: unknown) => {
    await reloadIfOutdated();
    throw error;
  });

/** A guest has these offline from the first visit. With an account, they hold parts of its screens too. */
const GUEST_PAGES = new Set<PagePath | undefined>([
  '/games',
  '/leagues',
  '/profile',
  '/runs/:id',
  '/settings',
  '/tour',
  '/watch',
  undefined,
]);

const ROUTES: Record<Exclude<PagePath, '/'>, Route> = {
  '/login': { title: PAGES.signIn, view: () => html`<account-page></account-page>` },
  '/register': { title: PAGES.register, view: () => html`<account-page isNewcomer></account-page>` },
  '/recover': { title: RECOVERY.title, view: () => html`<recover-page></recover-page>` },
  '/link': { title: PAGES.signIn, view: () => html`<link-page .fragment=${location.hash}></link-page>` },
  '/profile': { title: PAGES.profile, view: () => html`<profile-page></profile-page>` },
  '/players': {
    title: SEARCH.title,
    view: (_, query) => html`<search-page .name=${query.get('name') ?? ''}></search-page>`,
  },
  '/players/:username': {
    title: PAGES.player,
    view: (id) => html`<player-page .username=${id}></player-page>`,
  },
  '/notifications': {
    title: PAGES.notifications,
    view: () => html`<notifications-page></notifications-page>`,
  },
  '/challenges/sent': { title: PAGES.sent, view: () => html`<challenges-page box="sent"></challenges-page>` },
  '/challenges/received': { title: PAGES.received, view: () => html`<challenges-page></challenges-page>` },
  '/challenges/:id': {
    title: PAGES.challenge,
    view: (id) => html`<challenge-page .contestId=${id}></challenge-page>`,
  },
  '/c': { title: PAGES.code, view: () => html`<code-page></code-page>` },
  '/c/:code': {
    title: PAGES.invitation,
    view: (id) => html`<invite-page .typedCode=${id}></invite-page>`,
  },
  '/duels': {
    title: DUEL_FORM.title,
    view: (_, query) => html`<new-duel-page .opponent=${query.get('opponent') ?? ''}></new-duel-page>`,
  },
  '/duels/:id': { title: DUEL_FORM.title, view: (id) => html`<duel-page .contestId=${id}></duel-page>` },
  '/d/:code': {
    title: PAGES.invitation,
    view: (id) => html`<duel-invite-page .typedCode=${id}></duel-invite-page>`,
  },
  '/leagues': { title: PAGES.leagues, view: () => html`<leagues-page></leagues-page>` },
  '/leagues/:id': {
    title: PAGES.league,
    view: (id, query) => html`<league-page .leagueId=${id} .query=${query}></league-page>`,
  },
  '/l': { title: PAGES.code, view: () => html`<code-page isForLeague></code-page>` },
  '/l/:code': {
    title: PAGES.invitation,
    view: (id) => html`<join-page .typedCode=${id}></join-page>`,
  },
  '/leaderboards': {
    title: PAGES.leaderboards,
    view: (_, query) => html`<leaderboards-page .board=${query.get('board') ?? ''}></leaderboards-page>`,
  },
  '/games': {
    title: PAGES.smallGames,
    view: (_, query) => html`<games-page .gameName=${query.get('game')}></games-page>`,
    load: () => import('../screens/games/games-page.ts'),
  },
  '/runs/:id': { title: PAGES.replay, view: (id) => html`<run-page .runId=${id}></run-page>` },
  '/watch': {
    title: PAGES.watch,
    view: () => html`<watch-page></watch-page>`,
  },
  '/tour': {
    title: PAGES.tour,
    view: () => html`<tour-page></tour-page>`,
  },
  '/admin': {
    title: SETTINGS.admin,
    view: (_, query) =>
      html`<admin-page .view=${query.get('view') ?? ''} .player=${query.get('player') ?? ''}></admin-page>`,
    load: () => import('../screens/admin/admin-page.ts'),
  },
  '/settings': { title: PAGES.settings, view: () => html`<settings-page></settings-page>` },
};

const NOT_FOUND: Route = {
  title: PAGES.notFound,
  view: () =>
    html`<div class="page">
      <h1>${say(PAGES.notFound)}</h1>
      ${emptyState(lostStall(), say(PAGES.deadEnd), say(PAGES.noStall))}
    </div>`,
};

// An account may also arrive under an open page: from another tab, or with a cookie.
subscribe(({ account }) => void (account && import('./account-screens.ts').catch(() => {})));

/** The page for any address but `/`. It waits for storage, so that a player is never shown as a guest. */
export async function loadPage(url: URL): Promise<Page> {
  const { pathname, searchParams } = url;
  noteAdmissionCode(url);
  const path = findPage(pathname.toLowerCase());
  const { title, view, load } = path && path !== '/' ? ROUTES[path] : NOT_FOUND;
  await Promise.all([load?.(), GUEST_PAGES.has(path) || loadAccountScreens(), storageRead()]);
  if (getSnapshot().account) await loadAccountScreens();
  // Another path is another page, with nothing left over from the last.
  return { title: say(title), content: keyed(pathname, view(parameterOf(pathname), searchParams)) };
}

/** Names, ids and codes are all found in lower case, however they were typed. */
function parameterOf(pathname: string): string {
  // Unlike `decodeURIComponent`, this takes a broken escape too.
  const [unescaped = ''] = new URLSearchParams(segmentsOf(pathname)[1]).keys();
  return unescaped.trim().toLowerCase();
}

function storageRead(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      const { ready, storageFailing } = getSnapshot();
      if (!ready && !storageFailing) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = subscribe(check);
    check();
  });
}
