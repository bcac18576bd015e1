import { expect, test } from 'vitest';
import { cleanUsername, findUsername, parseInviteCode } from '../../../shared/protocol/names.ts';

test.each([
  '01ABC1XYZ9.',
  '“01ABC1XYZ9”',
  '\u200E01ABC\u200B1XYZ9\u00A0',
  '０１ＡＢＣ１ＸＹＺ９',
  '*01ABC_1XYZ9*',
  '(https://game.test/c/01abc-1xyz9)!',
  'https://game.test/d/c/01ABC1XYZ9',
  'game.test/c/01ABC1XYZ9/?utm_source=chat',
  'https://out.test/?u=https%3A%2F%2Fgame.test%2Fc%2F01ABC1XYZ9&h=1',
  'I scored 4,120 in Chomp Duel. Can you match it? https://game.test/c/01ABC1XYZ9\r\nGo on',
])('%j has the code', (pasted) => {
  expect(parseInviteCode(pasted)).toBe('01ABC1XYZ9');
});

test.each([' mika_k\r\n', '@mika_k', '\u202Amika_k\u202C', 'ｍｉｋａ＿ｋ'])('%j is a name', (typed) => {
  expect([cleanUsername(typed), findUsername(typed)]).toEqual(['mika_k', 'mika_k']);
});

test.each(['mika_k. ', '"@mika_k",', 'https://game.test/players/mika_k)'])(
  '%j names a player, but is no new name',
  (typed) => {
    expect(findUsername(typed)).toBe('mika_k');
    expect(cleanUsername(typed)).toBe(typed.trim());
  },
);

test.each(['José', 'Émile', 'Ann Lee', 'ann@mail.test'])(
  '%j is not turned into the name of somebody else',
  (typed) => {
    expect(findUsername(typed)).toBe(typed);
  },
);

test.each(['٠١٢٣٤-٥٦٧٨٩', '۰۱۲۳۴ ۵۶۷۸۹', '０１２３４ー５６７８９'])(
  'the code %s is read in our own digits',
  (typed) => {
    expect(parseInviteCode(typed)).toBe('0123456789');
  },
);
