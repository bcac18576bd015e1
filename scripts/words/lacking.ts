// The English that a translation lacks, with its comments, as the translation's own file would hold it.

import type { ESTree } from 'vite';
import type { SourceFile } from '../lint/source.ts';
import { propertiesOf, sectionsOf, wordsOf } from './catalogue.ts';
import { type Fault, isPlural, neededForms } from './faults.ts';

/** A list is printed whole, and a sentence that counts is printed with the forms that the language needs. */
export function printLacking(english: SourceFile[], faults: Fault[], language: string): string {
  const isFaulty = (path: string[]): boolean =>
    faults.some((fault) => fault.path.every((key, depth) => key === (path[depth] ?? key)));

  function printValue(file: SourceFile, node: ESTree.Node, path: string[], indent: string): string {
    const words = wordsOf(file, node);
    if (isPlural(words)) return printForms(words, language, indent);
    if (node.type !== 'ObjectExpression') return file.code.slice(node.start, node.end);
    const inner = `${indent}  `;
    const entries = propertiesOf(file, node).map(({ key, value, property }, place, all) => {
      if (!isFaulty([...path, key])) return '';
      const comments = commentsIn(file, all[place - 1]?.property.end ?? node.start, property.start, inner);
      const label = file.code.slice(property.start, value.start).trim();
      return `${comments}${inner}${label} ${printValue(file, value, [...path, key], inner)},\n`;
    });
    return `{\n${entries.join('')}${indent}}`;
  }

  const sections = english.flatMap((file) =>
    sectionsOf(file).flatMap(({ name, value, statement }, place, all) => {
      if (!isFaulty([name])) return [];
      const comments = commentsIn(file, all[place - 1]?.statement.end ?? 0, statement.start, '');
      return `${comments}export const ${name} = ${printValue(file, value, [name], '')};\n`;
    }),
  );
  return sections.join('\n');
}

function printForms(forms: Record<string, string>, language: string, indent: string): string {
  const needed = [...neededForms(language).keys()];
  const entries = needed.map((name) => `${name}: ${quote(forms[name] ?? forms.other)}`);
  return needed.length > 2
    ? `{\n${entries.map((entry) => `${indent}  ${entry},\n`).join('')}${indent}}`
    : `{ ${entries.join(', ')} }`;
}

const quote = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

/** Between two entries there is nothing else but white space and a comma or a brace. */
function commentsIn({ code }: SourceFile, start: number, end: number, indent: string): string {
  const comments = code.slice(start, end).match(/\/\*[^]*?\*\/|\/\/.*/g) ?? [];
  return comments.map((comment) => `${indent}${comment}\n`).join('');
}
