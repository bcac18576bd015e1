import type { Page } from 'playwright-core';
import { readCatalogues } from '../../scripts/words/every-language.ts';

const CATALOGUES = readCatalogues();

/** Those that the build has. */
export const LANGUAGES = [...CATALOGUES.keys()];

// oxlint-disable-next-line typescript/no-explicit-any -- Its shape is that of shared/words/en.
export const wordsIn = (language: string): any => CATALOGUES.get(language);

/** Matches an entry such as `PLAY.resume` in any of its forms, and with any parameters. */
function patternOf(language: string, entry: string) {
  const sentence = entry.split('.').reduce((group, key) => group[key], wordsIn(language));
  const forms: string[] = typeof sentence === 'string' ? [sentence] : Object.values(sentence);
  const patterns = forms.map((form) =>
    form
      .replaceAll(/[$()*+.?[\\\]^|]/g, '\\$&')
      .replaceAll(/\{\w+\}/g, '.+')
      .replaceAll(/\s/g, '\\s+'),
  );
  return `(${patterns.join('|')})`;
}

/** Finds things on a page by the catalogue's entries, so that one test serves every language. */
export function reading(page: Page, language: string) {
  const exactly = (entry: string) => new RegExp(`^\\s*${patternOf(language, entry)}\\s*$`);
  const button = (entry: string) => page.getByRole('button', { name: exactly(entry) });
  return {
    page,
    button,
    press: (entry: string) => button(entry).first().click(),
    field: (entry: string) => page.getByLabel(exactly(entry)),
    text: (entry: string) => page.getByText(new RegExp(patternOf(language, entry))),
  };
}

export type Reading = ReturnType<typeof reading>;
