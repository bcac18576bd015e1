import { readCatalogues } from '../../scripts/words/every-language.ts';

const CATALOGUES = readCatalogues();

/** Those that the build has. */
export const LANGUAGES = [...CATALOGUES.keys()];

// oxlint-disable-next-line typescript/no-explicit-any -- Its shape is that of shared/words/en.
export const wordsIn = (language: string): any => CATALOGUES.get(language);
