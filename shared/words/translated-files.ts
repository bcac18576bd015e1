// Where the web build puts what differs by language, apart from the page's scripts. The server reads it there.

import { ENGLISH } from './choose-language.ts';

export const TRANSLATED_FOLDER = '/languages/';

/** A language's whole catalogue, from which the server words alerts and previews. */
export const WORDS_FILE = '/words.json';

/** `/languages/de/sw.js` for `/sw.js`. English stays where it is. */
export const translatedPath = (path: string, language: string): string =>
  language === ENGLISH ? path : TRANSLATED_FOLDER + language + path;
