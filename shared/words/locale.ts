// The web build makes a copy of the app for each language, in which `en/` holds that language's words.
// Everywhere else it holds English.

import { LANGUAGE } from './en/language.ts';

let region = '';

/** Scores on the canvas, codes and the server's days are in these, so every other figure is too. */
const DIGITS_AND_CALENDAR = '-u-ca-gregory-nu-latn';

/** What `Intl` writes numbers and dates by: the language, as the player's own country writes it. */
export const formatsOf = (tag: string): Intl.Locale =>
  new Intl.Locale(tag + DIGITS_AND_CALENDAR, region ? { region } : {});

export const ownFormats = (): Intl.Locale => formatsOf(LANGUAGE.tag);

/** Call it before anything is formatted, with the browser's list. Mexico writes 4,120 and Spain 4120. */
export function adoptRegion(wanted: readonly string[]): void {
  const own = wanted.find((tag) => baseOf(tag) === baseOf(LANGUAGE.tag));
  region = own?.match(/-([a-z]{2}|\d{3})\b/i)?.[1] ?? '';
}

/** `pt` for `pt-BR`. */
export const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();

/** Makes a formatter at its first use: making one costs far more than using it. */
export function lazily<Formatter>(make: () => Formatter): () => Formatter {
  let formatter: Formatter | undefined;
  return () => (formatter ??= make());
}
