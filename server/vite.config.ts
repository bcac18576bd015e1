import { defineConfig } from 'vite';

// Only our own code is bundled. Dependencies load from node_modules.
export default defineConfig({
  build: {
    ssr: true,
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
