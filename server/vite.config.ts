import { defineConfig } from 'vite';

export default defineConfig({
  // Dependencies load from node_modules, but for Kysely: its hundreds of files would take a third of each start.
  ssr: { noExternal: ['kysely'] },
  build: {
    ssr: true,
    license: { fileName: 'LICENSES.md' },
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        'chompduel-server': 'main.ts',
        'replay-thread': 'runs/replay.ts',
        'backup-thread': 'backups/thread.ts',
      },
      // Every file stays in one folder, so that a path relative to `import.meta.url` holds in any of them.
      output: { chunkFileNames: '[name].js' },
    },
  },
});
