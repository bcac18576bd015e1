// Reads the catalogue from its source, which holds nothing but literals.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ESTree } from 'vite';
import { parseSource, type SourceFile } from '../lint/source.ts';

/** A sentence, the forms of one that counts, or a group of them. */
export type Words = string | Words[] | { [key: string]: Words };

/** By the names of its sections. */
export type Catalogue = Record<string, Words>;

export interface Section {
  name: string;
  value: ESTree.Expression;
  /** Its whole `export const`. */
  statement: ESTree.Span;
}

const WORDS_FOLDER = join(import.meta.dirname, '../../shared/words');

function readFolder(name: string): SourceFile[] {
  const folder = join(WORDS_FOLDER, name);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.ts'))
    .toSorted()
    .map((file) => parseSource(`shared/words/${name}/${file}`, readFileSync(join(folder, file), 'utf8')));
}

export const readEnglish = (): SourceFile[] => readFolder('en');

/** By language, which is the name of the file. */
export const readTranslations = (): Map<string, SourceFile> =>
  new Map(readFolder('translations').map((file) => [basename(file.path, '.ts'), file]));

export function sectionsOf(file: SourceFile): Section[] {
  return file.program.body.map((statement) => {
    const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : undefined;
    const [first] = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
    if (first?.id.type !== 'Identifier' || !first.init) throw notData(file, statement);
    return { name: first.id.name, value: withoutType(first.init), statement };
  });
}

const withoutType = (node: ESTree.Expression): ESTree.Expression =>
  node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression'
    ? withoutType(node.expression)
    : node;

/** Throws, naming the place, on anything but literals and on a section that is there twice. */
export function catalogueOf(files: SourceFile[]): Catalogue {
  const catalogue: Catalogue = {};
  for (const file of files) {
    const sections = sectionsOf(file);
    // That is all that the parser returns for a file which it cannot read.
    if (sections.length === 0) throw new Error(`${file.path}: it has a syntax error, or no section`);
    for (const { name, value } of sections) {
      if (name in catalogue) throw new Error(`${placeOf(file, value)}: another section is named ${name}`);
      catalogue[name] = wordsOf(file, value);
    }
  }
  return catalogue;
}

export function wordsOf(file: SourceFile, node: ESTree.Node): Words {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node.type === 'ArrayExpression') return node.elements.map((element) => wordsOf(file, element!));
  if (node.type !== 'ObjectExpression') throw notData(file, node);
  return Object.fromEntries(propertiesOf(file, node).map(({ key, value }) => [key, wordsOf(file, value)]));
}

export function propertiesOf(
  file: SourceFile,
  { properties }: ESTree.ObjectExpression,
): { key: string; value: ESTree.Expression; property: ESTree.Span }[] {
  return properties.map((property) => {
    if (property.type !== 'Property' || property.computed) throw notData(file, property);
    const { key, value } = property;
    return {
      key: key.type === 'Identifier' ? key.name : String((key as ESTree.StringLiteral).value),
      value,
      property,
    };
  });
}

const placeOf = ({ path, code }: SourceFile, { start }: ESTree.Span): string =>
  `${path}:${code.slice(0, start).split('\n').length}`;

const notData = (file: SourceFile, node: ESTree.Span): Error =>
  new Error(`${placeOf(file, node)}: the catalogue holds only exported strings, arrays and objects`);
