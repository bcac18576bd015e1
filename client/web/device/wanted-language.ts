import { chooseLanguage } from '../../../shared/words/choose-language.ts';
import { preferences } from '../base/preferences.ts';

/** Written by the build: each language that it has, by its tag, with its own name. */
declare const LANGUAGES: Record<string, string>;

export const languageNames = (): Record<string, string> => LANGUAGES;

export const browserLanguage = (): string => chooseLanguage(navigator.languages, Object.keys(LANGUAGES));

/** The page may be in another, until this one has come. */
export const wantedLanguage = (): string =>
  chooseLanguage([preferences().language ?? '', ...navigator.languages], Object.keys(LANGUAGES));
