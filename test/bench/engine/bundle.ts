import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/**
 * Bundles a module of this folder as the server is bundled, and lends its URL to `use`. Run module by
 * module, the engine is a third slower than it is in any of the built programs.
 */
export async function withBundle(module: string, use: (url: string) => Promise<void>): Promise<void> {
  const outDir = await mkdtemp(join(tmpdir(), 'chompduel-bench-'));
  try {
    const output = { entryFileNames: 'bundle.mjs' };
    const ssr = join(import.meta.dirname, module);
    await build({
      configFile: false,
      logLevel: 'error',
      build: { ssr, outDir, rolldownOptions: { output } },
    });
    await use(pathToFileURL(join(outDir, output.entryFileNames)).href);
  } finally {
    await rm(outDir, { recursive: true });
  }
}
