import { defineConfig } from 'vite';

// Each `import()` becomes a chunk of its own, so `chompduel --help` reads only the list of commands.
export default defineConfig({
  build: {
    ssr: 'main.ts',
    target: 'node20',
    outDir: '../../dist/terminal',
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: 'chompduel.js' } },
  },
});
