import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFreeName } from '../../../shared/protocol/free-names.ts';

const outcome = (typed: string, max = 30) => {
  const checked = checkFreeName(typed, max);
  return checked.ok ? checked.name : checked.why[0];
};

test.each([
  ['Persian, with its non-joiner', 'علی\u200cرضا'],
  ['Sinhala, with its joiner', 'ශ්\u200dරී ලංකා'],
  ['Malayalam, ending in a joiner', 'രാമന്\u200d'],
  ['Hindi', 'लक्ष्मी'],
  ['Burmese', 'မြွှော်'],
  ['Tibetan', 'ཧྐྵྨླྺྼྻྂ'],
  ['Mongolian', 'ᠬᠠᠷ\u180eᠠ'],
  ['Japanese', '山田 たろう'],
  ['a couple, in two skin tones', '👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿'],
  ["Scotland's flag", '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['markup', '<b>x</b>'],
])('%s is kept as it is', (_, name) => expect(outcome(name)).toBe(name));

test.each([
  ['  Zoë \u00a0 Ray\r\n', 'Zoë Ray'],
  ['Zoe\u0308', 'Zoë'],
  ['\u200fنور\u200e', 'نور'],
  ['\ufeffA\u200bn\u00adn', 'Ann'],
  ['\u200dAnn \u200c Lee', 'Ann Lee'],
  ['Ann\u3164\u2800Lee', 'Ann Lee'],
])('%j is tidied', (typed, name) => expect(outcome(typed)).toBe(name));

test.each([
  ...['', ' \n', '\u3164', '\u2800\u2800', '\u200d', '\ufe0f', '\u0301', '\u{e0fff}'].map((typed) => [
    typed,
    'name_blank',
  ]),
  ...[
    '\u202e',
    '\u202a',
    '\u2066',
    '\u2069',
    '\x1b[2J',
    '\0',
    '\n',
    '\x9b',
    '\u2028',
    '\ud800',
    '\u{e0041}',
  ].map((hidden) => [`a${hidden}b`, 'name_has_controls']),
  [`x${'\u0489'.repeat(9)}`, 'name_piled_up'],
  ['😀\u200d'.repeat(20), 'name_piled_up'],
  ['x'.repeat(1_000_000), 'name_too_long'],
])('bad name %# is refused', (typed, reason) => expect(outcome(typed)).toBe(reason));

test.each(['x', 'e\u0301', '👨\u200d👩\u200d👧\u200d👦', '🇧🇷', '한', 'कि'])(
  '%s counts as one character',
  (character) => {
    expect(checkFreeName(character.repeat(30), 30).ok).toBe(true);
    expect(outcome(character.repeat(31))).toBe('name_too_long');
  },
);

test('a kept name passes again unchanged, and holds nothing that controls text', () => {
  const awkward = fc.constantFrom(' ', '\n', '\u200c', '\u200d', '\u200f', '\u202e', '\u3164', '\u0301', 'e');
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  const holds = fc.property(fc.string({ unit }), (typed) => {
    const checked = checkFreeName(typed, 30);
    if (!checked.ok) return;
    expect(checkFreeName(checked.name, 30)).toEqual(checked);
    expect(checked.name).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
