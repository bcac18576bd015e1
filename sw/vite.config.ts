// Builds the service worker, after the pages: it carries the list of their files.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vite';

/** Screenshots and the large icons are for installing, which needs the network anyway. */
const PRECACHED = /^(manifest\.webmanifest|icons\/icon(\.svg|-192\.png)|assets\/.+)$/;

const hashOf = (content: Buffer | string): Buffer => createHash('sha256').update(content).digest();

function describeBuild(site: string): object {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => PRECACHED.test(file));
  const hashes = Object.fromEntries(
    files.map((file) => [`/${file}`, `sha256-${hashOf(readFileSync(join(site, file))).toString('base64')}`]),
  );
  const shell = readFileSync(join(site, 'index.html'), 'utf8');
  const [, entry] = /<script type="module"[^>]* src="([^"]+)"/.exec(shell)!;
  return { name: hashOf(shell + JSON.stringify(hashes)).toString('hex', 0, 6), entry, hashes };
}

export default defineConfig({
  plugins: [
    {
      name: 'precache-list',
      config: ({ build }) => ({
        define: { BUILD: JSON.stringify(describeBuild(build!.outDir!)) },
      }),
    },
  ],
  build: {
    outDir: join(import.meta.dirname, '../dist/web'),
    emptyOutDir: false,
    reportCompressedSize: false,
    // One classic script: module workers are too new in Firefox.
    rolldownOptions: {
      input: join(import.meta.dirname, 'main.ts'),
      output: { format: 'iife', entryFileNames: 'sw.js', comments: false },
    },
  },
});
