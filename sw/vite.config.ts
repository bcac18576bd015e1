// Builds the service worker, after the pages: it carries the list of their files.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vite';

/** Screenshots and the large icons are for installing, which needs the network anyway. */
const PRECACHED = /^(index\.html|manifest\.webmanifest|icons\/icon(\.svg|-192\.png)|assets\/.+)$/;

function listFiles(site: string): object[] {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((file) =>
    file.replaceAll(sep, '/'),
  );
  return files
    .filter((file) => PRECACHED.test(file))
    .map((file) => {
      const content = readFileSync(join(site, file));
      const hash = createHash('sha256').update(content).digest('base64');
      // An asset has a hash in its name, so it needs no revision and can come from the browser's own cache.
      return {
        url: `/${file}`,
        integrity: `sha256-${hash}`,
        revision: file.startsWith('assets/') ? null : hash,
      };
    });
}

export default defineConfig({
  plugins: [
    {
      name: 'precache-list',
      config: ({ build }) => ({
        define: { 'self.__WB_MANIFEST': JSON.stringify(listFiles(build!.outDir!)) },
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
