import { baseOf } from './locale.ts';

/** The language of the catalogue's source, and of whoever reads none of the others. */
export const ENGLISH = 'en';

/** Tells the server of a choice made in Settings, for the pages that no service worker answers. */
export const LANGUAGE_COOKIE = 'chompduel_language';

/** The first of `wanted` that is offered, if only in another variant: `pt-PT` gets `pt-BR`. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const matches = wanted.map(
    (tag) =>
      offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      offered.find((each) => baseOf(each) === baseOf(tag)),
  );
  return matches.find(Boolean) ?? ENGLISH;
}

/** The address of the shell, the manifest or the service worker in one language, whatever the browser asks for. */
export const inLanguage = (url: string, language: string): string => `${url}?language=${language}`;
