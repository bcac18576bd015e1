import { defineConfig } from 'vite';
import { copyManifest, inlineStyles, minifyTemplates } from './vite-plugins.ts';

export default defineConfig({
  plugins: [minifyTemplates(), inlineStyles(), copyManifest()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { comments: false } },
  },
});
