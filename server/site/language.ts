import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { parseAccept } from 'hono/utils/accept';
import { cookieName } from '../../shared/protocol/base-path.ts';
import { chooseLanguage, LANGUAGE_COOKIE } from '../../shared/words/choose-language.ts';

const MAX_WANTED = 32;

/** What the address names, or else what was chosen in Settings, or else the browser's list. */
export function languageOf(context: Context, offered: string[], { byAddressAlone = false } = {}): string {
  const named = context.req.queries('language') ?? [];
  const wanted = byAddressAlone ? named : [...named, ...preferred(context)];
  return chooseLanguage(wanted.slice(0, MAX_WANTED), offered);
}

function preferred(context: Context): string[] {
  const listed = parseAccept(context.req.header('accept-language') ?? '').filter(({ q }) => q > 0);
  return [getCookie(context, cookieName(LANGUAGE_COOKIE)) ?? '', ...listed.map(({ type }) => type)];
}

export const languageHeaders = (language: string): Record<string, string> => ({
  'content-language': language,
  vary: 'accept-language, cookie',
});
