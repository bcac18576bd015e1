/** The catalogue's one language, as `Intl` and the page's `lang` name it. */
export const LOCALE = 'en';

/** Makes a formatter at its first use: making one costs far more than using it. */
export function lazily<Formatter>(make: () => Formatter): () => Formatter {
  let formatter: Formatter | undefined;
  return () => (formatter ??= make());
}
