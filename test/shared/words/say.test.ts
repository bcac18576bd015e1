import { expect, test } from 'vitest';
import { formatSigned } from '../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../shared/words/say.ts';

const RUNS = { one: '{name} has one run', other: '{name} has {count} runs' };

test('a sentence takes its parameters, and formats the numbers among them', () => {
  expect(say('{name} takes {stake} from {name}', { name: '1234', stake: 4120 })).toBe(
    '1234 takes 4,120 from 1234',
  );
});

test.each([
  [0, 'Ada has 0 runs'],
  [1, 'Ada has one run'],
  [2000, 'Ada has 2,000 runs'],
])('a count of %i chooses its form', (count, expected) => {
  expect(say(RUNS, { name: 'Ada', count })).toBe(expected);
});

test("a player's text is never read as a parameter or a pattern", () => {
  expect(say('{first} and {second}', { first: '{second}', second: '$&' })).toBe('{second} and $&');
});

test('markup passes through whole, in its place in the sentence', () => {
  const link = { href: '/' };
  expect(sayWith('Ask {player} again', { player: link })).toEqual(['Ask ', link, ' again']);
});

test('a change in points shows its sign, unless it is none', () => {
  expect([4120, 0, -40].map(formatSigned)).toEqual(['+4,120', '0', '-40']);
});
