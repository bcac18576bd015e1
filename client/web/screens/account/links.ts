import { html, type TemplateResult } from 'lit';
import { findPage } from '../../../../shared/protocol/pages.ts';

/** Where the player is headed: this page, or the one that the sign-in page was asked to return to. */
export function destination(): string {
  if (!['/login', '/register'].includes(findPage(location.pathname) ?? '')) return location.pathname;
  const asked = new URLSearchParams(location.search).get('then') ?? '';
  return findPage(asked.split('?')[0]) ? asked : '/';
}

export const accountUrl = (page: '/login' | '/register', then = destination()): string =>
  then === '/' ? page : `${page}?then=${encodeURIComponent(then)}`;

export const accountLinks = (then?: string): TemplateResult =>
  html`<a class="button mint" href=${accountUrl('/register', then)}>Register</a>
    <a class="button" href=${accountUrl('/login', then)}>Sign in</a>`;
