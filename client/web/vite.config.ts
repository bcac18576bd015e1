import { defineConfig, type Rolldown } from 'vite';
import { inlineScripts } from '../../scripts/bundle/inline-scripts.ts';
import { translatePages } from '../../scripts/words/translate-pages.ts';
import {
  copyManifest,
  embedLazyStyles,
  inlineStyles,
  minifyTemplates,
  preloadScriptsAlone,
  shareChunksWithWorkers,
} from './vite-plugins.ts';

/**
 * A few large files compress better than many small ones, and cost fewer headers. Each chunk takes the
 * modules that it names and whatever they import, unless an earlier chunk has them.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The pilots' worker imports these two as well, so nothing in them may touch the DOM.
  { name: 'engine', test: /shared\/maze-game\/(?!tour\/)/, tags: ['$initial'] },
  {
    name: 'expansion',
    test: /shared\/(maze-game\/expansion|pilots\/(gator|pilot|rival))\.ts/,
  },
  { name: 'opening', test: /play\/opening\.ts/ },
  { name: 'index', test: /web\/main\.ts/ },
  {
    name: 'device',
    test: /(shell\/status|device\/device|play\/visit|play\/demo|sound\/sound|rush\/scenery)\.ts/,
  },
  {
    name: 'pages',
    test: /(shell\/routes|ticket-stub|(tour|watch)-page|stage-plan|streets\/scenery|pilot-rival)\.ts/,
  },
  { name: 'account', test: /(account-screens|(challenge|duel|round)-contest)\.ts/ },
];

export default defineConfig({
  plugins: [
    minifyTemplates(),
    shareChunksWithWorkers(),
    inlineStyles(),
    embedLazyStyles(),
    preloadScriptsAlone(),
    copyManifest(),
    inlineScripts(),
    translatePages(),
  ],
  // Scripts find each other from where they are, so that one build serves under any base path.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType !== 'html' }) },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: {
      polyfill: false,
      // Preloading goes through the document, which the pilots' worker lacks, and which holds the first chunks.
      resolveDependencies: (_, files, { hostId }) =>
        /\bengine-/.test(hostId) ? [] : files.filter((file) => !/\b(engine|opening|index)-/.test(file)),
    },
    reportCompressedSize: false,
    // Where top-level constants stay `const`, the minifier folds them in.
    rolldownOptions: { output: { topLevelVar: false, comments: false, codeSplitting: { groups: CHUNKS } } },
  },
});
