// Builds once, with a gap wherever the catalogue's words go, and then fills the gaps for each
// language. So a device loads its own words alone, inside the scripts that use them.

import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { ENGLISH } from '../../shared/words/choose-language.ts';
import { parseSource } from '../lint/source.ts';
import { type Catalogue, catalogueOf, readEnglish, readTranslations } from './catalogue.ts';
import { findFaults } from './faults.ts';
import { fillGaps, sectionsAsGaps, sentencesAsGaps } from './gaps.ts';

export interface Edition {
  language: string;
  catalogue: Catalogue;
  /** The text files of the build by their names, still with their gaps. */
  english: Map<string, string>;
  withWords(code: string): string;
  outDir: string;
}

/** English, and each translation that is whole. An unfinished one reaches no player. */
export function readCatalogues(warn: (message: string) => void = () => {}): Map<string, Catalogue> {
  const english = catalogueOf(readEnglish());
  const catalogues = new Map([[ENGLISH, english]]);
  for (const [language, file] of readTranslations()) {
    const catalogue = catalogueOf([file]);
    if (findFaults(english, catalogue, language).length === 0) catalogues.set(language, catalogue);
    else warn(`${file.path} is unfinished, and left out. See: npm run -s words -- ${language}`);
  }
  return catalogues;
}

/** `write` returns a language's files, by their paths. One that the build has already is replaced. */
export function inEveryLanguage(write: (edition: Edition) => [path: string, content: string][]): Plugin {
  let catalogues: Map<string, Catalogue>;
  let outDir: string;
  return {
    name: 'in-every-language',
    config(_, { command }) {
      catalogues = readCatalogues((message) => this.warn(message));
      const names = [...catalogues]
        .filter(([language]) => command === 'build' || language === ENGLISH)
        .map(([language, { LANGUAGE }]) => [language, (LANGUAGE as { name: string }).name]);
      return { define: { LANGUAGES: Object.fromEntries(names) } };
    },
    configResolved: ({ build }) => void (outDir = build.outDir),
    transform: {
      order: 'pre',
      filter: { id: /\.ts$/ },
      handler(code, id) {
        if (this.environment.mode !== 'build') return undefined;
        const file = parseSource(id, code);
        return id.includes('/shared/words/en/')
          ? sectionsAsGaps(file)
          : sentencesAsGaps(file, catalogues.get(ENGLISH)!);
      },
    },
    // The names of the scripts must change with the words that they will hold.
    augmentChunkHash: () =>
      createHash('sha256')
        .update(JSON.stringify([...catalogues]))
        .digest('hex'),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const english = new Map(
          Object.values(bundle).map((file) => [
            file.fileName,
            String(file.type === 'chunk' ? file.code : file.source),
          ]),
        );
        for (const [language, catalogue] of catalogues) {
          const withWords = (code: string): string => fillGaps(code, catalogue);
          for (const [path, source] of write({ language, catalogue, english, withWords, outDir })) {
            const fileName = path.replace(/^\//, '');
            const file = bundle[fileName];
            if (!file) this.emitFile({ type: 'asset', fileName, source });
            else if (file.type === 'chunk') file.code = source;
            else file.source = source;
          }
        }
      },
    },
  };
}
