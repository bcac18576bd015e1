// A gap stands in the built code where words will go, until each language's copy is written.

import { type ESTree, Visitor } from 'vite';
import { applyEdits, type Edit } from '../bundle/edit.ts';
import type { SourceFile } from '../lint/source.ts';
import { type Catalogue, sectionsOf, type Words } from './catalogue.ts';

const GAP = /\b__words\(["'`]([\w.]+)["'`]\)/g;

/** For `PLAY` or `PLAY.play`. Being pure, it goes if nothing uses it. */
const gapFor = (path: string): string => `/* @__PURE__ */ __words('${path}')`;

/** In place of a file of the catalogue. Only a section that is used whole, as a table, is left of it. */
export const sectionsAsGaps = (file: SourceFile): string =>
  sectionsOf(file)
    .map(({ name }) => `export const ${name} = ${gapFor(name)};`)
    .join('\n');

/** Puts each `SECTION.key` where it is used. So no key is downloaded, nor a sentence of another chunk or runtime. */
export function sentencesAsGaps({ code, program }: SourceFile, english: Catalogue): string {
  const sections = importedSections(program);
  const edits: Edit[] = [];
  new Visitor({
    MemberExpression(node) {
      if (node.computed || node.object.type !== 'Identifier') return;
      const section = sections.get(node.object.name);
      const key = node.property.name;
      // Anything else is a method, as of a section that is a list.
      if (section && Object.keys(english[section]).includes(key))
        edits.push([node, `(${gapFor(`${section}.${key}`)})`]);
    },
  }).visit(program);
  return applyEdits(code, edits);
}

/** By the names that they have in this file. */
function importedSections({ body }: ESTree.Program): Map<string, string> {
  return new Map(
    body
      .filter((node) => node.type === 'ImportDeclaration')
      .filter(({ source }) => /\/en\//.test(source.value))
      .flatMap(({ specifiers }) => specifiers.filter((specifier) => specifier.type === 'ImportSpecifier'))
      .map(({ local, imported }) => [local.name, (imported as ESTree.IdentifierName).name]),
  );
}

export function fillGaps(code: string, catalogue: Catalogue): string {
  return code.replaceAll(GAP, (_, path: string) => {
    const [section, key] = path.split('.');
    const words = key ? (catalogue[section] as Record<string, Words>)[key] : catalogue[section];
    return typeof words === 'string' ? literalOf(words) : `(${literalOf(words)})`;
  });
}

/** JSON, without the quotes that a script does not need. */
function literalOf(words: Words): string {
  if (typeof words === 'string') return JSON.stringify(words);
  if (Array.isArray(words)) return `[${words.map(literalOf).join()}]`;
  const entries = Object.entries(words).map(
    ([key, value]) => `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}:${literalOf(value)}`,
  );
  return `{${entries.join()}}`;
}
