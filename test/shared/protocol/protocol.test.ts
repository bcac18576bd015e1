import { expect, test } from 'vitest';
import { emptyRun } from '../../../shared/maze-game/run.ts';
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

const [id, runId, challengeId] = ['1', '2', '3'].map((digit) => digit.repeat(32));

test('mutations share a subject when they name the same thing, however it is typed', () => {
  const run = emptyRun({ id: runId, rules: 'classic/1', maze: 'main' });
  expect(subjectsOf({ id, type: 'challenge.send', challengeId, runId, to: ' Bob ' })).toEqual([
    ...subjectsOf({ id, type: 'challenge.cancel', challengeId }),
    ...subjectsOf({ id, type: 'run.record', run }),
    ...subjectsOf({ id, type: 'player.block', username: 'BOB' }),
  ]);
  expect(subjectsOf({ id, type: 'challenge.send', challengeId, runId, to: null })).toEqual([
    challengeId,
    runId,
  ]);
});

test('a mutation of a newer type may be about any id or name in it, whatever its fields are called', () => {
  const newer = {
    id,
    type: 'relay.open',
    rival: 'Bob',
    attempt: { id: runId },
    note: 'no name',
    rated: null,
  };
  expect(subjectsOf(JSON.parse(JSON.stringify(newer)))).toEqual([id, 'bob', runId]);
});

const changes = {
  profile: { username: 'Ann' },
  runs: [],
  challenges: [],
  duels: [],
  notifications: [],
  leagues: [],
  rounds: [],
};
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
