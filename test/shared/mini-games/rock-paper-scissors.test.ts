import { expect, test } from 'vitest';
import { describeRound, playRound } from '../../../shared/mini-games/rock-paper-scissors.ts';

test.each([
  ['rock', ['draw', 'loss', 'win']],
  ['paper', ['win', 'draw', 'loss']],
  ['scissors', ['loss', 'win', 'draw']],
] as const)('%s against rock, paper and scissors gives %j', (hand, results) => {
  expect([0, 1, 2].map((drawn) => playRound(hand, () => drawn).result)).toEqual(results);
});

test('the result is named, with its reason', () => {
  expect(describeRound(playRound('rock', () => 1))).toBe(
    'The computer chose paper. Paper wraps rock. You lose.',
  );
  expect(describeRound(playRound('rock', () => 2))).toBe(
    'The computer chose scissors. Rock blunts scissors. You win!',
  );
});
