// The first screen's scripts come inside index.html, which saves a round trip before the first draw, and each
// runs while the next is still arriving. Nothing can import an inline script, so it leaves its exports in a
// global, and the other chunks take them from there.

import { basename } from 'node:path';
import { type ESTree, parseSync, type Plugin, type Rolldown, Visitor } from 'vite';
import { applyEdits, type Edit } from './edit.ts';

/** By the address that other chunks import, the global that stands for it. In the order of running. */
type Globals = Map<string, string>;

const LINKED_SCRIPT = /<(?:script type="module"|link rel="modulepreload")[^>]*="\/([^"]+)">(?:<\/script>)?/g;
const EMPTY_SCRIPT = /(<script data-src="\/([^"]+)">)(?=<\/script>)/g;
/** What the HTML parser would not hand on as it is. */
const UNSAFE_INLINE = /<\/?script|[\r\0]/i;

const addressOf = (fileName: string): string => `./${basename(fileName)}`;

/** Leaves an empty element for each script, for `fillScripts` to fill in each language. */
export function inlineScripts(): Plugin {
  return {
    name: 'inline-scripts',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const shell = bundle['index.html'] as Rolldown.OutputAsset;
        const linked = Array.from(String(shell.source).matchAll(LINKED_SCRIPT), ([, name]) => name);
        const withImports = (name: string): string[] => [
          ...(bundle[name] as Rolldown.OutputChunk).imports.flatMap(withImports),
          name,
        ];
        const inline = [...new Set(linked.flatMap(withImports))];
        const globals: Globals = new Map(
          inline.map((name, place) => [addressOf(name), `self.$chunk${place}`]),
        );

        for (const chunk of chunks) {
          const isInline = inline.includes(chunk.fileName);
          if (isInline) refuseChangingExports(this, chunk);
          chunk.code = isInline ? asClassicScript(chunk, globals) : withGlobals(chunk, globals);
        }
        const scripts = inline.map((name) => `<script data-src="/${name}"></script>`).join('');
        shell.source = String(shell.source).replaceAll(LINKED_SCRIPT, '').replace('</body>', `${scripts}$&`);
      },
    },
  };
}

export function fillScripts(shell: string, scripts: Map<string, string>): string {
  return shell.replaceAll(EMPTY_SCRIPT, (_, tag: string, name: string) => {
    const code = scripts.get(name)!;
    if (UNSAFE_INLINE.test(code)) throw new Error(`${name} holds text that cannot go inside index.html.`);
    return tag + code;
  });
}

/** A global holds a copy of each value, so another chunk would never see a change. */
function refuseChangingExports(context: Rolldown.PluginContext, { moduleIds }: Rolldown.OutputChunk): void {
  for (const id of moduleIds) {
    const { code, importers = [] } = context.getModuleInfo(id) ?? {};
    const outsider = importers.find((importer) => !moduleIds.includes(importer));
    if (outsider && /^export let /m.test(code ?? ''))
      context.error(`${outsider} is in another chunk than ${id}, and cannot follow its \`export let\`.`);
  }
}

const nameOf = (node: ESTree.ModuleExportName): string => ('name' in node ? node.name : node.value);

function takeFromGlobals(program: ESTree.Program, globals: Globals): Edit[] {
  return program.body.flatMap((node): Edit[] => {
    if (node.type !== 'ImportDeclaration' || !globals.has(node.source.value)) return [];
    const names = (node.specifiers as ESTree.ImportSpecifier[]).map(
      ({ imported, local }) => `${nameOf(imported)}:${local.name}`,
    );
    return [[node, `var{${names.join()}}=${globals.get(node.source.value)};`]];
  });
}

/** A worker has no document, so it runs the files of the inline scripts that it needs. */
function withGlobals({ fileName, code, isEntry, imports }: Rolldown.OutputChunk, globals: Globals): string {
  const files = isEntry ? imports.map(addressOf).filter((address) => globals.has(address)) : [];
  const edits = takeFromGlobals(parseSync(fileName, code).program, globals);
  return files.map((address) => `import"${address}";`).join('') + applyEdits(code, edits);
}

/** It finds the lazy chunks from the address that it would have had as a file. A worker's lies beside that. */
function asClassicScript({ fileName, code }: Rolldown.OutputChunk, globals: Globals): string {
  const { program } = parseSync(fileName, code);
  const edits = takeFromGlobals(program, globals);
  new Visitor({
    ImportExpression({ source }) {
      edits.push([source, `new URL(${code.slice(source.start, source.end)},$meta.url)`]);
    },
    MetaProperty(node) {
      if (node.meta.name === 'import') edits.push([node, '$meta']);
    },
    ExportNamedDeclaration(node) {
      const names = node.specifiers.map(({ exported, local }) => `${nameOf(exported)}:${nameOf(local)}`);
      edits.push([node, `${globals.get(addressOf(fileName))}={${names.join()}};`]);
    },
  }).visit(program);
  const meta = `{url:new URL(self.document?.currentScript.dataset.src??"",location)}`;
  return `"use strict";($meta=>{${applyEdits(code, edits)}})(${meta})`;
}
