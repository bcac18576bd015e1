import { expect, test } from 'vitest';
import { recording, sending, walk } from '../../support/api-player.ts';
import { createFriends, createWorld, onBothDatabases, PASSWORD } from '../../support/world.ts';

test('an error carries its reason and parameters beside its code and message', async () => {
  const { world } = await createFriends('sqlite');
  const register = async (username: string, password: string) =>
    (await world.call('POST', '/auth/register', { username, password })).body.error;
  expect(await register('ann', PASSWORD)).toEqual({
    code: 'username_taken',
    message: 'The name ann is taken.',
    reason: 'name_taken',
    params: { name: 'ann' },
  });
  expect(await register('Cat', 'short')).toEqual({
    code: 'invalid_request',
    message: 'A password has 8 to 128 characters.',
    reason: 'bad_password',
    params: { min: 8, max: 128 },
  });
});

test('the document lists the reasons', async () => {
  const { body } = await (await createWorld('sqlite')).call('GET', '/openapi.json');
  expect(body.components.schemas.Reason.oneOf).toContainEqual({
    const: 'unknown_name',
    description: 'No player is called {name}.',
  });
});

onBothDatabases((dialect) => {
  test('a receipt keeps its reason and parameters', async () => {
    const { ann } = await createFriends(dialect);
    const run = walk();
    const send = { ...sending(run.id, 'Bob'), stake: run.score + 10 };
    const error = { code: 'stake_mismatch', reason: 'stake_mismatch', params: { stake: send.stake } };
    expect((await ann.sync(recording(run), send)).results[1]).toMatchObject({ error });
    const again = await ann.sync(send, { ...sending(run.id, 'Bob'), stake: run.score });
    expect(again.results).toMatchObject([{ error }, { status: 'applied' }]);
  });
});
