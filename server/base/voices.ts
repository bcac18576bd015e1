// What the server says to a player, in an alert or a link's preview. It speaks the languages of the web
// app that it serves.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseLanguage, ENGLISH } from '../../shared/words/choose-language.ts';
import { LANGUAGE } from '../../shared/words/en/language.ts';
import { NAMES } from '../../shared/words/en/names.ts';
import * as previews from '../../shared/words/en/previews.ts';
import * as push from '../../shared/words/en/push.ts';
import { fill, grammarOf, type say } from '../../shared/words/say.ts';
import { TRANSLATED_FOLDER, translatedPath, WORDS_FILE } from '../../shared/words/translated-files.ts';

const SECTIONS = { LANGUAGE, NAMES, ...previews, ...push };
type Sections = typeof SECTIONS;

/** One language's sections, and its `say`. */
export type Voice = Sections & { say: typeof say };

/** By the tag of their language. */
export type Voices = ReadonlyMap<string, Voice>;

function createVoice(words: Sections): Voice {
  const grammar = grammarOf(words.LANGUAGE);
  return { ...words, say: (sentence, ...[params]) => fill(sentence, params, grammar).join('') };
}

export const ENGLISH_ALONE: Voices = new Map([[ENGLISH, createVoice(SECTIONS)]]);

export function readVoices(site: string): Voices {
  const folder = join(site, TRANSLATED_FOLDER);
  const translated = (existsSync(folder) ? readdirSync(folder) : []).map((language): [string, Voice] => {
    const catalogue = JSON.parse(readFileSync(join(site, translatedPath(WORDS_FILE, language)), 'utf8'));
    const sections = Object.keys(SECTIONS).map((name) => [name, catalogue[name]]);
    return [language, createVoice(Object.fromEntries(sections))];
  });
  return new Map([...ENGLISH_ALONE, ...translated]);
}

export const voiceOf = (voices: Voices, language: string | null): Voice =>
  voices.get(chooseLanguage([language ?? ENGLISH], [...voices.keys()]))!;
