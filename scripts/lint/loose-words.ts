// A player's words come from the catalogue. This finds those that were written into the code instead.

import { type ESTree, Visitor } from 'vite';
import type { SourceFile } from './source.ts';

const TAG = /<(?:"[^"]*"|[^">])*>/g;
const SPOKEN_ATTRIBUTE = /\s(?:aria-(?:label|description|valuetext)|alt|label|placeholder|title)="([^"]*)"/g;
const ENTITY = /&\w+;/g;
const LETTER = /\p{L}/u;

/** "Try again", or "… is in the word." A list of classes, a key's name and an SVG path are neither. */
const PHRASE = /^\p{Lu}\p{Ll}+[,.!?:]? |\p{L} \p{Ll}+[.!?…]$/u;
const CAPITALISED_WORD = /^\p{Lu}\p{Ll}+[.!?…]?$/u;

/** Stands for `${…}` in the text of a template. */
const HOLE = '0';

/** One finding for each piece of text in a lit template, and for each string that reads as words. */
export function findLooseWords({ path, code, program }: SourceFile): string[] {
  const findings: string[] = [];
  const report = ({ start }: ESTree.Span, text: string): void => {
    const line = code.slice(0, start).split('\n').length;
    findings.push(`${path}:${line}: these words belong in shared/words: ${text.trim()}`);
  };
  const markup: ESTree.Span[] = [];
  const unseen: ESTree.Span[] = [];
  const checkString = (node: ESTree.Span, text: string): void => {
    if (unseen.some((span) => holds(span, node))) return;
    const isInMarkup = markup.some((span) => holds(span, node));
    if (PHRASE.test(text) || (isInMarkup && CAPITALISED_WORD.test(text))) report(node, text);
  };

  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type !== 'Identifier' || !['html', 'svg'].includes(tag.name)) return;
      markup.push(quasi);
      for (const text of shownIn(textOf(quasi))) report(quasi, text);
    },
    // A plain error is for a programmer, and what is only compared is never shown.
    NewExpression(node) {
      if (node.callee.type === 'Identifier' && /^(Type|Range)?Error$/.test(node.callee.name))
        unseen.push(node);
    },
    BinaryExpression(node) {
      if (node.operator === '===' || node.operator === '!==') unseen.push(node);
    },
    Literal: (node) => checkString(node, String(node.value)),
    TemplateLiteral(node) {
      if (!markup.includes(node)) checkString(node, textOf(node));
    },
  }).visit(program);
  return findings;
}

const holds = (outer: ESTree.Span, inner: ESTree.Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

const textOf = ({ quasis }: ESTree.TemplateLiteral): string =>
  quasis.map(({ value }) => value.raw).join(HOLE);

/** What a player would read or hear of this markup. */
function shownIn(markup: string): string[] {
  const attributes = [...markup.matchAll(SPOKEN_ATTRIBUTE)].map(([, value]) => value);
  return [...markup.split(TAG), ...attributes].filter((text) => LETTER.test(text.replace(ENTITY, '')));
}
