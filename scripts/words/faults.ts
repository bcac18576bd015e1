// Holds a translation against the English.

import type { Catalogue, Words } from './catalogue.ts';

export interface Fault {
  /** The section, and then each key. */
  path: string[];
  problem: string;
}

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** Every rule that tells small numbers apart repeats within this many. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);
/** The figure that chooses a form, as a number and as markup. */
const FIGURES = ['count', 'number'];
const PARAMETER = /\{(\w+)\}/g;
/** A label or a name may be the same in two languages, but a sentence of this many words is not. */
const WORDS_OF_A_SENTENCE = 3;

type Forms = Record<string, string>;

export const isPlural = (words: Words): words is Forms =>
  typeof words === 'object' &&
  'other' in words &&
  Object.keys(words).every((key) => CATEGORIES.includes(key));

/** The forms that a language needs, each with the counts that take it. A form for millions alone is optional. */
export function neededForms(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(language);
  const forms = CATEGORIES.map(
    (name) => [name, COUNTS.filter((count) => rules.select(count) === name)] as const,
  );
  return new Map(forms.filter(([name, counts]) => counts.length > 0 || name === 'other'));
}

/** Nothing if the translation is whole. */
export function findFaults(english: Catalogue, translation: Catalogue, language: string): Fault[] {
  const needed = neededForms(language);
  const possible: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;

  function compare(source: Words | undefined, words: Words | undefined, path: string[]): Fault[] {
    const faults = (...problems: string[]): Fault[] => problems.map((problem) => ({ path, problem }));
    if (source === undefined) return faults('the English has no such entry');
    if (words === undefined) return faults('missing');
    if (typeof source === 'string' && typeof words === 'string')
      return faults(...compareText([source], words));
    if (isPlural(source) || (typeof source === 'string' && source.includes('{count}'))) {
      const sources = typeof source === 'string' ? [source] : Object.values(source);
      return isPlural(words)
        ? faults(...compareForms(sources, words))
        : faults(`it needs the forms ${[...needed.keys()].join(', ')}`);
    }
    if (
      typeof source === 'string' ||
      typeof words === 'string' ||
      Array.isArray(source) !== Array.isArray(words)
    )
      return faults('its shape is not that of the English');
    const [sources, entries] = [source, words].map((group) => new Map<string, Words>(Object.entries(group)));
    return [...new Set([...sources.keys(), ...entries.keys()])].flatMap((key) =>
      compare(sources.get(key), entries.get(key), [...path, key]),
    );
  }

  const compareForms = (sources: string[], forms: Forms): string[] => [
    ...[...needed.keys()].filter((name) => !(name in forms)).map((name) => `the form "${name}" is missing`),
    ...Object.entries(forms).flatMap(([name, text]) => {
      if (!possible.includes(name)) return `the language has no form "${name}"`;
      // A form for a single number can say it in a word.
      const optional = needed.get(name)?.length === 1 ? FIGURES : [];
      return compareText(sources, text, optional).map((problem) => `in "${name}", ${problem}`);
    }),
  ];

  return [...compare(english, translation, []), ...checkLanguage(translation, language)];
}

const parametersOf = (text: string): string[] => Array.from(text.matchAll(PARAMETER), ([, name]) => name);

function compareText(sources: string[], text: string, optional: string[] = []): string[] {
  const wanted = new Set(sources.flatMap(parametersOf));
  const given = new Set(parametersOf(text));
  const bare = text.replaceAll(PARAMETER, '');
  const words = bare.replaceAll('Chomp Duel', '').match(/[a-z]{2,}/gi) ?? [];
  return [
    ...[...wanted]
      .filter((name) => !given.has(name) && !optional.includes(name))
      .map((name) => `{${name}} is missing`),
    ...[...given].filter((name) => !wanted.has(name)).map((name) => `the English has no {${name}}`),
    ...(text.trim() === '' && !sources.includes(text) ? ['it is empty'] : []),
    ...(sources.includes(text) && words.length >= WORDS_OF_A_SENTENCE ? ['it is still English'] : []),
  ];
}

function checkLanguage({ LANGUAGE }: Catalogue, language: string): Fault[] {
  if (LANGUAGE === undefined) return [];
  const { tag, name, direction } = LANGUAGE as Forms;
  return [
    tag !== language && `its tag must be "${language}", like the file's name`,
    name === 'English' && 'its name must be its own',
    !['ltr', 'rtl'].includes(direction) && 'its direction must be "ltr" or "rtl"',
  ].flatMap((problem) => (problem ? { path: ['LANGUAGE'], problem } : []));
}

export const describeFault = ({ path, problem }: Fault): string => `${path.join('.')}: ${problem}`;
