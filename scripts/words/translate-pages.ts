// Each language's scripts, shell and manifest.

import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { ENGLISH } from '../../shared/words/choose-language.ts';
import { MANIFEST, SHELL } from '../../shared/words/en/documents.ts';
import { FRAME } from '../../shared/words/en/frame.ts';
import type { LANGUAGE } from '../../shared/words/en/language.ts';
import { translatedPath, WORDS_FILE } from '../../shared/words/translated-files.ts';
import { fillScripts } from '../bundle/inline-scripts.ts';
import type { Catalogue } from './catalogue.ts';
import { type Edition, inEveryLanguage } from './every-language.ts';

/** The manifest's fields that people read. */
const SHOWN_FIELDS = ['name', 'short_name', 'description', 'label'];

/** `index-1a2b.de.js` for `index-1a2b.js`. */
const scriptIn = (name: string, language: string): string =>
  language === ENGLISH ? name : name.replace(/js$/, `${language}.js`);

export const languageOfScript = (name: string): string => /\.([\w-]+)\.js$/.exec(name)?.[1] ?? ENGLISH;

export const translatePages = (): Plugin => inEveryLanguage(writeEdition);

function writeEdition({ language, catalogue, english, withWords }: Edition): [string, string][] {
  const scripts = [...english.keys()].filter((name) => name.endsWith('.js'));
  const relink = (text: string): string =>
    scripts
      .map((path) => basename(path))
      .reduce((linked, name) => linked.replaceAll(name, scriptIn(name, language)), text);
  const translated = new Map(
    scripts.map((name) => [scriptIn(name, language), withWords(relink(english.get(name)!))]),
  );
  const documents: [string, string][] = [
    ['/index.html', fillScripts(translateShell(relink(english.get('index.html')!), catalogue), translated)],
    ['/manifest.webmanifest', translateManifest(english.get('manifest.webmanifest')!, catalogue)],
  ];
  if (language !== ENGLISH) documents.push([WORDS_FILE, JSON.stringify(catalogue)]);
  return [
    ...translated,
    ...documents.map(([path, content]): [string, string] => [translatedPath(path, language), content]),
  ];
}

/** Each English sentence of a section, with its translation. */
const pair = (english: Record<string, string>, translated: unknown): [string, string][] =>
  Object.entries(english).map(([key, text]) => [text, (translated as Record<string, string>)[key]]);

const escapeMarkup = (text: string): string =>
  text.replaceAll(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function translateShell(shell: string, catalogue: Catalogue): string {
  const { tag, direction } = catalogue.LANGUAGE as typeof LANGUAGE;
  const changes = [
    ['lang="en"', `lang="${tag}" dir="${direction}"`],
    ...pair(SHELL, catalogue.SHELL).map(([text, translated]) => [text, escapeMarkup(translated)]),
  ];
  return changes.reduce((page, [text, translated]) => {
    if (!page.includes(text)) throw new Error(`index.html does not say: ${text}`);
    return page.replace(text, () => translated);
  }, shell);
}

function translateManifest(manifest: string, catalogue: Catalogue): string {
  const { tag, direction } = catalogue.LANGUAGE as typeof LANGUAGE;
  const texts = new Map([[FRAME.appName, FRAME.appName], ...pair(MANIFEST, catalogue.MANIFEST)]);
  const translate = (field: string, value: string): string => {
    if (!SHOWN_FIELDS.includes(field)) return value;
    if (!texts.has(value))
      throw new Error(`shared/words/en/documents.ts lacks the manifest's words: ${value}`);
    return texts.get(value)!;
  };
  return JSON.stringify({ ...JSON.parse(manifest, translate), lang: tag, dir: direction });
}
