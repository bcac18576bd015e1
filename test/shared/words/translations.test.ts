import { describe, expect, test } from 'vitest';
import { parseSource } from '../../../scripts/lint/source.ts';
import { catalogueOf, readEnglish, readTranslations } from '../../../scripts/words/catalogue.ts';
import { describeFault, findFaults } from '../../../scripts/words/faults.ts';
import { printLacking } from '../../../scripts/words/lacking.ts';

test('every translation is whole', () => {
  const english = catalogueOf(readEnglish());
  const faults = [...readTranslations()].flatMap(([language, file]) =>
    findFaults(english, catalogueOf([file]), language).map((fault) => `${language}: ${describeFault(fault)}`),
  );
  expect(faults).toEqual([]);
});

describe('a translation', () => {
  const RUNS = { one: '{name} has {count} run', other: '{name} has {count} runs' };
  const faultsOf = (language: string, english, translated) =>
    findFaults({ A: { b: english } }, { A: translated }, language).map(describeFault);

  test.each([
    ['de', 'Hello', {}, 'A.b: missing'],
    ['de', 'Hello', { b: 'Hallo', c: 'Tschüss' }, 'A.c: the English has no such entry'],
    ['de', 'Hello', { b: ' ' }, 'A.b: it is empty'],
    ['de', 'Play it again', { b: 'Play it again' }, 'A.b: it is still English'],
    ['de', 'To {name}', { b: 'An' }, 'A.b: {name} is missing'],
    ['de', 'To {name}', { b: 'An {name} {score}' }, 'A.b: the English has no {score}'],
    ['de', ['Up', 'Down'], { b: ['Hoch'] }, 'A.b.1: missing'],
    ['de', ['Up'], { b: 'Hoch' }, 'A.b: its shape is not that of the English'],
    ['de', RUNS, { b: '{name} {count}' }, 'A.b: it needs the forms one, other'],
    ['de', RUNS, { b: { other: '{name} {count}' } }, 'A.b: the form "one" is missing'],
    ['ja', RUNS, { b: { one: '{name}', other: '{name} {count}' } }, 'A.b: the language has no form "one"'],
    // French says 0 in the singular too.
    ['fr', RUNS, { b: { one: '{name} un', other: '{name} {count}' } }, 'A.b: in "one", {count} is missing'],
  ])('into %s of %j is refused as %j', (language, english, translated, fault) => {
    expect(faultsOf(language, english, translated)).toEqual([fault]);
  });

  test('may say a lone number in a word, and count where English need not', () => {
    const [word, figure] = ['{name}', '{name} {count}'];
    const forms = { zero: word, one: word, two: word, few: figure, many: figure, other: figure };
    expect(faultsOf('ar', RUNS, { b: forms })).toEqual([]);
    expect(faultsOf('ar', '{name}: {count}', { b: forms })).toEqual([]);
    expect(faultsOf('ar', RUNS, { b: { ...forms, few: word } })).toEqual([
      'A.b: in "few", {count} is missing',
    ]);
  });

  test('names its own language', () => {
    const LANGUAGE = { tag: 'en', name: 'English', direction: 'ltr' };
    expect(findFaults({ LANGUAGE }, { LANGUAGE: { ...LANGUAGE, direction: 'up' } }, 'de')).toHaveLength(3);
  });
});

test('what a language lacks is printed with its comments, and with the forms that it needs', () => {
  const source = `/** A screen. */
export const A = {
  done: 'Done',
  /** Short. */
  runs: { one: "{count} player's run", other: "{count} player's runs" },
  group: { done: 'Done', list: ['Up', 'Down'] },
} as const;
export const B = { done: 'Done' } as const;`;
  const files = [parseSource('a.ts', source)];
  const translation = { A: { done: '済', group: { done: '済', list: ['上'] } }, B: { done: '済' } };

  expect(printLacking(files, findFaults(catalogueOf(files), translation, 'ja'), 'ja')).toBe(`/** A screen. */
export const A = {
  /** Short. */
  runs: { other: '{count} player\\'s runs' },
  group: {
    list: ['Up', 'Down'],
  },
};
`);
});

test('what a new language lacks is the whole catalogue, as a file that can be read', () => {
  const english = catalogueOf(readEnglish());
  const printed = printLacking(readEnglish(), findFaults(english, {}, 'de'), 'de');
  const faults = findFaults(english, catalogueOf([parseSource('de.ts', printed)]), 'de');
  expect(
    faults.filter(({ path, problem }) => path[0] !== 'LANGUAGE' && !problem.endsWith('still English')),
  ).toEqual([]);
});
