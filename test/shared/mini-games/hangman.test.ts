import { expect, test } from 'vitest';
import wordList from '../../../shared/mini-games/hangman-words.txt?raw';
import {
  chancesLeft,
  describeGuess,
  ending,
  guess,
  type Hangman,
  revealed,
  startHangman,
} from '../../../shared/mini-games/hangman.ts';

const after = (...attempts: string[]) =>
  attempts.reduce<Hangman>((game, attempt) => guess(game, attempt).game, { word: 'banana', guesses: [] });

test('a hit reveals every copy of the letter, in either case, and costs nothing', () => {
  expect(revealed(after(' A\r'))).toEqual([null, 'a', null, 'a', null, 'a']);
  expect(chancesLeft(after('a', 'n'))).toBe(6);
});

test('a wrong letter or word costs one chance, and its repeat none', () => {
  expect(chancesLeft(after('x', 'bandit'))).toBe(4);
  expect(chancesLeft(after('x', 'bandit', 'X', 'Bandit'))).toBe(4);
  expect(guess(after('x'), 'X').verdict).toBe('repeat');
  expect(revealed(after('bandit'))).toEqual(Array(6).fill(null));
});

test.each(['', '7', 'é', 'an', 'ban na', 'bananas', '\x1b[A'])('%j is no guess', (typed) => {
  expect(guess(after(), typed)).toEqual({ game: after(), verdict: 'invalid' });
});

test('the last letter or the whole word wins', () => {
  expect(ending(after('b', 'a'))).toBeNull();
  expect(ending(after('b', 'a', 'n'))).toBe('won');
  expect(describeGuess(after('BANANA'), 'hit')).toMatch(/^Congratulations/);
});

test('the sixth miss loses and shows the word', () => {
  expect(ending(after('c', 'd', 'e', 'f', 'g'))).toBeNull();
  const lost = after('c', 'd', 'e', 'f', 'g', 'h');
  expect(ending(lost)).toBe('lost');
  expect(describeGuess(lost, 'miss')).toContain('BANANA');
});

test.each(['\n', '\r\n'])('every listed word can be drawn, and none of the notice (%j)', (lineEnd) => {
  const listed = wordList.split('\n').filter((line) => line && !line.startsWith('#'));
  const text = wordList.replaceAll('\n', lineEnd);
  const drawn = listed.map((_, nth) => startHangman(text, (count) => count - 1 - nth).word);
  expect(drawn.toReversed()).toEqual(listed);
  expect(listed.filter((word) => !/^[a-z]{5,10}$/.test(word))).toEqual([]);
  expect(new Set(listed).size).toBeGreaterThan(300);
});
