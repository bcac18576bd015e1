import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../../../shared/words/choose-language.ts';
import { formatList, joinSentences } from '../../../shared/words/lists.ts';
import { adoptRegion, formatsOf } from '../../../shared/words/locale.ts';
import { fill, grammarOf, say } from '../../../shared/words/say.ts';

afterEach(() => adoptRegion([]));

const OFFERED = ['en', 'ar', 'de', 'es', 'pt-BR', 'zh-Hans'];
const ARABIC = grammarOf({ tag: 'ar', name: 'العربية', direction: 'rtl' });
const isolated = (text: string) => `\u2068${text}\u2069`;

test.each([
  [['es-MX'], 'es'],
  [['pt-PT', 'en'], 'pt-BR'],
  [['zh-TW'], 'zh-Hans'],
  [['nl', 'DE-ch', 'en'], 'de'],
  [['en-GB', 'de'], 'en'],
  [['nl', 'ast'], 'en'],
  [[], 'en'],
])('a browser that lists %j gets %s', (wanted, language) => {
  expect(chooseLanguage(wanted, OFFERED)).toBe(language);
});

test('a variant that has a translation of its own gets it', () => {
  expect(chooseLanguage(['pt-pt'], [...OFFERED, 'pt-PT'])).toBe('pt-PT');
});

test("formats follow the browser's country for the language on screen, always with the same digits", () => {
  adoptRegion(['de-CH', 'en-IN']);
  expect(new Intl.NumberFormat(formatsOf('en')).format(1_234_567)).toBe('12,34,567');
  adoptRegion(['en-EG']);
  expect(new Intl.NumberFormat(formatsOf('ar')).format(120)).toBe('120');
});

test.each([0, 1, 2, 3, 11, 100].map((count, place) => [count, place]))(
  'in Arabic, %i takes form %i',
  (count, place) => {
    const forms = { zero: '0', one: '1', two: '2', few: '3', many: '4', other: '5' };
    expect(fill(forms, { count }, ARABIC)).toEqual([String(place)]);
  },
);

test('in English, only a name that runs from the right is isolated, and only once', () => {
  expect(say('{a} beat {b}', { a: '_Zoë', b: 'ليلى' })).toBe(`_Zoë beat ${isolated('ليلى')}`);
  expect(say('To {name}', { name: isolated('נועה') })).toBe(`To ${isolated('נועה')}`);
  expect(formatList(['Ada', 'ليلى', 'نور'])).toBe(`Ada, ${isolated('ليلى')}, and ${isolated('نور')}`);
});

test('in Arabic, every name and piece of markup is isolated, but not a link that a chat must find', () => {
  const markup = {};
  const params = { name: '_bo', markup, link: 'https://game.test/c/A' };
  expect(fill('{name}{markup}{link}', params, ARABIC).filter(Boolean)).toEqual([
    isolated('_bo'),
    '\u2068',
    markup,
    '\u2069',
    params.link,
  ]);
});

test('sentences are set apart as their script does it', () => {
  expect([joinSentences(['One.', 'Two.']), joinSentences(['一。', '二。'])]).toEqual([
    'One. Two.',
    '一。二。',
  ]);
});
