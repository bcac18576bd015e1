import { expect, test } from 'vitest';
import { because, explain } from '../../../shared/words/reasons.ts';

test("a message has plain digits, and the player's words have formatted ones", () => {
  const error = because('too_many_notifications', { max: 1000 });
  expect(error).toEqual({
    reason: 'too_many_notifications',
    params: { max: 1000 },
    message: 'One mutation marks at most 1000 notifications.',
  });
  expect(explain(error)).toBe('One mutation marks at most 1,000 notifications.');
});

test('a wait is worded by its minutes', () => {
  expect([1, 5].map((count) => because('too_many_codes', { count }).message)).toEqual([
    'Too many wrong codes. Try again in a minute.',
    'Too many wrong codes. Try again in 5 minutes.',
  ]);
});

test.each([
  {},
  { reason: 'of_a_later_release', params: { max: 100 } },
  { reason: 'constructor', params: {} },
  { reason: 'name_taken', params: { renamed: 'Ann' } },
])('the message stands in for %j', (fields) => {
  expect(explain({ message: 'As the server put it.', ...fields })).toBe('As the server put it.');
});
