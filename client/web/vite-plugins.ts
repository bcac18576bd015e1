import { readFileSync } from 'node:fs';
import { type ESTree, parseSync, type Plugin, type Rolldown, Visitor } from 'vite';
import { applyEdits } from '../../scripts/bundle/edit.ts';

/** Collapses the indentation inside Lit templates, which the minifier must treat as data. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /\b(html|svg)`/ },
      handler(code, id) {
        const pieces: ESTree.TemplateElement[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            if (tag.type === 'Identifier' && ['html', 'svg'].includes(tag.name)) pieces.push(...quasi.quasis);
          },
        }).visit(parseSync(id, code).program);
        return applyEdits(
          code,
          pieces.map((piece) => [piece, collapse(code.slice(piece.start, piece.end))]),
        );
      },
    },
  };
}

const collapse = (markup: string): string => markup.replaceAll(/\s*\n\s*/g, ' ');

/** Moves the first screen's style sheet into index.html, which saves a request before the first paint. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (page, { bundle = {} }) =>
        collapse(page).replaceAll(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (_, file: string) =>
          takeStyle(bundle, file),
        ),
    },
  };
}

/** Moves each lazy chunk's style sheet into its script, so that a chunk is one request. */
export function embedLazyStyles(): Plugin {
  return {
    name: 'embed-lazy-styles',
    enforce: 'post',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.viteMetadata) continue;
        for (const file of chunk.viteMetadata.importedCss) {
          // The first screen's sheet is already in index.html.
          if (!bundle[file]) continue;
          const markup = JSON.stringify(takeStyle(bundle, file));
          chunk.code = `document.head.insertAdjacentHTML("beforeend",${markup});${chunk.code}`;
        }
        chunk.viteMetadata.importedCss.clear();
      }
    },
  };
}

/**
 * Fetches a lazy chunk's imports side by side. Vite's own helper would cost the first screen 500 bytes, for
 * style sheets that no chunk has.
 */
export function preloadScriptsAlone(): Plugin {
  const helper = `export const __vitePreload = (load, files, base) => {
    for (const file of files ?? []) {
      const href = new URL(file, base).href;
      if (!document.querySelector(\`link[href="\${href}"]\`))
        document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
    return load();
  };`;
  return {
    name: 'preload-scripts-alone',
    apply: 'build',
    load: { order: 'pre', filter: { id: /vite\/preload-helper/ }, handler: () => helper },
  };
}

/** Removes a style sheet from the build's output, and returns it as an element. */
function takeStyle(bundle: Rolldown.OutputBundle, file: string): string {
  const { source } = bundle[file] as Rolldown.OutputAsset;
  delete bundle[file];
  return `<style>${String(source).trim()}</style>`;
}

/** Builds a `?worker&url` import with the pages, to share their chunks. Vite would copy the engine into it. */
export function shareChunksWithWorkers(): Plugin {
  const query = /\?worker&url$/;
  return {
    name: 'share-chunks-with-workers',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: query },
      handler(id) {
        const reference = this.emitFile({ type: 'chunk', id: id.replace(query, '') });
        return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
      },
    },
  };
}

/** Copies the manifest from the project's root, with no hash: an installed app remembers its address. */
export function copyManifest(): Plugin {
  const fileName = 'manifest.webmanifest';
  return {
    name: 'copy-manifest',
    generateBundle() {
      const manifest: unknown = JSON.parse(
        readFileSync(new URL(`../../${fileName}`, import.meta.url), 'utf8'),
      );
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(manifest) });
    },
  };
}
