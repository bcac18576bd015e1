// Builds each language's service worker, after the pages: it carries the list of their files.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vite';
import { inEveryLanguage } from '../scripts/words/every-language.ts';
import { languageOfScript } from '../scripts/words/translate-pages.ts';
import { inlineScriptsOf } from '../shared/protocol/inline-scripts.ts';
import { translatedPath } from '../shared/words/translated-files.ts';

/** Screenshots and the large icons are for installing, and the admin page for admins: both need the network. */
const PRECACHED = /^(manifest\.webmanifest|icons\/icon(\.svg|-192\.png)|assets\/(?!admin-page-).+)$/;
/** Of those, what a guest's first visit leaves out. The icon is that of a notification. */
const FOR_ACCOUNTS = /^(assets\/account-|icons\/icon-192)/;

const hashOf = (content: Buffer | string): Buffer => createHash('sha256').update(content).digest();
const integrityOf = (content: Buffer | string): string => `sha256-${hashOf(content).toString('base64')}`;

function describeBuild(site: string, language: string): object {
  const read = (file: string): Buffer => {
    const translated = join(site, translatedPath(`/${file}`, language));
    return readFileSync(existsSync(translated) ? translated : join(site, file));
  };
  const shell = String(read('index.html'));
  const inline = Object.fromEntries(
    Array.from(inlineScriptsOf(shell), ([path, code]) => [path, integrityOf(code)]),
  );
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => PRECACHED.test(file) && (!file.endsWith('.js') || languageOfScript(file) === language))
    .filter((file) => !(`/${file}` in inline));
  const hashes = Object.fromEntries(files.map((file) => [`/${file}`, integrityOf(read(file))]));
  const forAccounts = files.filter((file) => FOR_ACCOUNTS.test(file)).map((file) => `/${file}`);
  return { name: hashOf(shell + JSON.stringify(hashes)).toString('hex', 0, 6), inline, hashes, forAccounts };
}

export default defineConfig({
  plugins: [
    inEveryLanguage(({ english, language, withWords, outDir }) => {
      const build = JSON.stringify(describeBuild(outDir, language));
      const script = `const BUILD=${build};${withWords(english.get('sw.js')!)}`;
      return [[translatedPath('/sw.js', language), script]];
    }),
  ],
  build: {
    outDir: join(import.meta.dirname, '../dist/web'),
    emptyOutDir: false,
    reportCompressedSize: false,
    // One classic script: module workers are too new in Firefox.
    rolldownOptions: {
      input: join(import.meta.dirname, 'main.ts'),
      output: { format: 'iife', entryFileNames: 'sw.js', topLevelVar: false, comments: false },
    },
  },
});
