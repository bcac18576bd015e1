import { readFileSync } from 'node:fs';
import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';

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
        // From the end, so that each edit leaves the earlier offsets true.
        return pieces
          .toSorted((a, b) => b.start - a.start)
          .reduce(
            (text, { start, end }) =>
              text.slice(0, start) + collapse(text.slice(start, end)) + text.slice(end),
            code,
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
        collapse(page).replaceAll(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (link, file: string) => {
          const sheet = bundle[file];
          if (sheet.type !== 'asset') return link;
          delete bundle[file];
          return `<style>${String(sheet.source).trim()}</style>`;
        }),
    },
  };
}

/** Serves the manifest from the project's root under its own name, since an installed app remembers the address. */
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
