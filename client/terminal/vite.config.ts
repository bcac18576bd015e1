import { defineConfig, type Plugin } from 'vite';

/** The package is made of ES modules, so this folder has to say that it is not. */
const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// Built to start fast: `chompduel --help` reads one file, commander included, and as CommonJS it
// spares Node from starting its ES module loader. Each `import()` becomes a chunk of its own.
export default defineConfig({
  plugins: [markAsCommonJs],
  ssr: { noExternal: true },
  build: {
    ssr: 'main.ts',
    target: 'node20',
    outDir: '../../dist/terminal',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: 'chompduel.js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
