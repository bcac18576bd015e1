import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { parseInviteCode } from '../../../../shared/protocol/names.ts';
import { findPage } from '../../../../shared/protocol/pages.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';

const ENTRANCES = ['/login', '/register', '/recover', '/link'] as const;

/** Where the player is headed: this page, or the one that the sign-in page was asked to return to. */
export function destination(): string {
  if (!ENTRANCES.some((page) => page === findPage(location.pathname))) return location.pathname;
  const asked = new URLSearchParams(location.search).get('then') ?? '';
  return findPage(asked.split('?')[0]) ? asked : pageUrl('/');
}

/** The code of the invitation that the player is headed for, if that is where. */
export function invitationAhead(): string | undefined {
  const path = destination();
  return findPage(path) === '/c/:code' ? parseInviteCode(path) : undefined;
}

export const accountUrl = (page: (typeof ENTRANCES)[number], then = destination()): string =>
  pageUrl(page, { then: then === pageUrl('/') ? undefined : then });

export const accountLinks = (then?: string): TemplateResult =>
  html`<a class="button mint" href=${accountUrl('/register', then)}>${say(ACCOUNT.register)}</a>
    <a class="button" href=${accountUrl('/login', then)}>${say(ACCOUNT.signIn)}</a>`;
