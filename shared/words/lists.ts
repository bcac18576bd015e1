import { LANGUAGE } from './en/language.ts';
import { lazily } from './locale.ts';
import { isolate } from './say.ts';

const list = lazily(() => new Intl.ListFormat(LANGUAGE.tag));

/** "Ada, Bruno, and Noor" */
export const formatList = (names: readonly string[]): string =>
  list().format(names.map((name) => isolate(name)));
