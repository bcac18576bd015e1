import { LANGUAGE } from './en/language.ts';
import { lazily } from './locale.ts';
import { isolate } from './say.ts';

const LISTS = {
  long: lazily(() => new Intl.ListFormat(LANGUAGE.tag)),
  narrow: lazily(() => new Intl.ListFormat(LANGUAGE.tag, { style: 'narrow' })),
};

/** "Ada, Bruno, and Noor", or narrowly "A, B, C". */
export const formatList = (names: readonly string[], style: keyof typeof LISTS = 'long'): string =>
  LISTS[style]().format(names.map((name) => isolate(name)));

/** Whole sentences, one after another. Japanese and Chinese stops bring their own space. */
export const joinSentences = (sentences: readonly string[]): string =>
  sentences.join(' ').replaceAll(/([。！？]) /g, '$1');
