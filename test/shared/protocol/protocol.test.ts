import { expect, test } from 'vitest';
import { parseInviteCode } from '../../../shared/protocol/names.ts';
import { subjectsOf } from '../../../shared/protocol/subjects.ts';
import { isSyncReply } from '../../../shared/protocol/sync-reply.ts';

test.each(['01ABC1XYZ9', '01abc1xyz9', ' 01ABC-1XYZ9\r\n', 'oiabc lxyz9', 'OLABC–IXYZ9'])(
  '%j is one code',
  (typed) => {
    expect(parseInviteCode(typed)).toBe('01ABC1XYZ9');
  },
);

test.each(['', '01ABC1XYZ', '01ABC1XYZ99', '01ABC1XYZU', '01ABC1XYZ\u001b', '<b>1XYZ</b>'])(
  '%j is no code',
  (typed) => {
    expect(parseInviteCode(typed)).toBeUndefined();
  },
);

test('mutations share a subject when they name the same thing, however it is typed', () => {
  const send = subjectsOf({ runId: 'r', challengeId: 'c', to: ' Bob ' });
  for (const other of [{ run: { id: 'r' } }, { challengeId: 'c' }, { username: 'BOB' }]) {
    expect(send).toContain(subjectsOf(other)[0]);
  }
  expect(send).not.toContain(subjectsOf({ challengeId: 'r' })[0]);
  expect(subjectsOf({ run: null, to: null, username: 7 })).toEqual([]);
});

const changes = { profile: { username: 'Ann' }, runs: [], challenges: [], notifications: [] };
const reply = { results: [], cursor: '1.a', more: false, reset: false, changes };

test('a reply from a newer server is still a reply', () => {
  const notifications = [{ id: 'n', kind: 'trophy' }];
  expect(isSyncReply({ ...reply, motd: 'hi', changes: { ...changes, notifications, badges: [] } })).toBe(
    true,
  );
});

test.each([
  null,
  '<html>Welcome to the hotel</html>',
  { error: { code: 'unauthenticated' } },
  { ...reply, cursor: null },
  { ...reply, results: [null] },
  { ...reply, changes: { ...changes, profile: undefined } },
  { ...reply, changes: { ...changes, runs: [{}] } },
])('%j is no reply', (value) => {
  expect(isSyncReply(value)).toBe(false);
});
