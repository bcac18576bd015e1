import { expect, test } from 'vitest';
import { pointsMoved, winnerOfAttempt } from '../../../shared/challenges/stakes.ts';
import { CHALLENGE_STATES, isLive, transition } from '../../../shared/challenges/states.ts';

const CLOSED = 'challenge_closed';
const BARRED = 'not_allowed';

// Each row gives the result from: open, accepted, settled, declined, expired, cancelled.
test.each([
  ['receiver', 'accept', 'Bob', ['accepted', 'accepted', CLOSED, CLOSED, CLOSED, CLOSED]],
  ['receiver', 'decline', 'Bob', ['declined', BARRED, CLOSED, 'declined', CLOSED, CLOSED]],
  ['receiver', 'cancel', 'Bob', Array(6).fill(BARRED)],
  ['sender', 'accept', 'Bob', Array(6).fill(BARRED)],
  ['sender', 'decline', null, Array(6).fill(BARRED)],
  ['sender', 'cancel', 'Bob', Array(6).fill(BARRED)],
  ['sender', 'cancel', null, ['cancelled', BARRED, CLOSED, CLOSED, CLOSED, 'cancelled']],
] as const)('the %s tries to %s a challenge to %s', (role, action, to, expected) => {
  const results = CHALLENGE_STATES.map((state) => transition({ state, to }, role, action));
  expect(results.map((result) => (result.ok ? result.state : result.code))).toEqual(expected);
});

test('only open and accepted challenges are live', () => {
  expect(CHALLENGE_STATES.filter(isLive)).toEqual(['open', 'accepted']);
});

test('a tie goes to the receiver', () => {
  expect([990, 1000, 1010].map((score) => winnerOfAttempt(1000, score))).toEqual([
    'sender',
    'receiver',
    'receiver',
  ]);
});

test('the winner gains what the loser pays, and nothing moves before then', () => {
  const settled = { stake: 500, winner: 'Ann' };
  expect([pointsMoved(settled, 'Ann'), pointsMoved(settled, 'Bob')]).toEqual([500, -500]);
  expect(pointsMoved({ stake: 500 }, 'Ann')).toBe(0);
});
