// What must be true of duels, worked out here from the server's own tables.
import assert from 'node:assert/strict';
import type { Store } from '../../../sw/store/database.ts';
import { viewDuelOf } from '../../../sw/store/duels.ts';
import { readMirror } from '../../../sw/store/mirror-reading.ts';
import { ownedBy } from '../../../sw/store/schema.ts';
import { readView } from '../../../sw/store/view.ts';
import { allDuels } from '../../support/device.ts';
import type { World } from './world.ts';

const duelRows = ({ host }: World) => host.db().selectFrom('duels').selectAll().execute();
const ratingEntries = ({ host }: World) =>
  host.db().selectFrom('rating_entries').selectAll().orderBy('number').execute();

type Row = Awaited<ReturnType<typeof duelRows>>[number];

/** From the scores alone: one that never came loses to any. */
function verdictOf({ state, sender_id, sender_score, receiver_score }: Row, me: string) {
  if (state !== 'settled') return undefined;
  const lead = ((sender_score ?? -1) - (receiver_score ?? -1)) * (sender_id === me ? 1 : -1);
  return ['lost', 'drawn', 'won'][Math.sign(lead) + 1];
}

/** After every action. Only a server that loses data can seal again what it has shown, or take back a result. */
export async function checkDuelClaims(world: World, store: Store) {
  if (world.hasLostData || !world.contests.includes('duel')) return;
  const rows = await duelRows(world);
  const { me, stored, shown } = await readMirror(store, { me: '', stored: [], shown: [] }, async (mirror) => {
    const records = await mirror.tx.objectStore('duels').getAll(ownedBy(mirror.owner));
    const views = await Promise.all(records.map(({ value }) => viewDuelOf(mirror, value.id)));
    return { me: mirror.owner, stored: records.map(({ value }) => value), shown: views };
  });
  for (const value of stored) {
    const { state, sender_id } = rows.find(({ id }) => id === value.id)!;
    const [isSealed, secrets] =
      me === sender_id
        ? [state === 'open' || state === 'accepted', [value.toScore, value.toRunId]]
        : [state === 'open', [value.fromScore, value.fromRunId]];
    assert(!isSealed || secrets.every((it) => it === undefined), 'Nothing sealed reaches a device.');
  }
  for (const { id, result } of shown) {
    if (!result.isConfirmed || !['won', 'lost', 'drawn'].includes(result.kind)) continue;
    const row = rows.find((it) => it.id === id);
    assert.equal(result.kind, row && verdictOf(row, me), "A duel's sure result is the server's.");
  }
}

/** Once all has synced. Resolves to how many duels were settled. */
export async function checkRatings(world: World) {
  const [rows, entries] = [await duelRows(world), await ratingEntries(world)];
  const settled = rows.filter(({ state }) => state === 'settled');
  assert.deepEqual(
    entries.map(({ duel_id, player_id }) => duel_id + player_id).toSorted(),
    settled
      .filter(({ unrated_reason }) => unrated_reason === null)
      .flatMap(({ id, sender_id, receiver_id }) => [id + sender_id, id + receiver_id])
      .toSorted(),
    'A rated result moves both ratings once, and nothing else moves one.',
  );
  for (const { id, unrated_reason } of rows)
    assert(
      unrated_reason || !world.renamedDuelIds.has(id),
      'A duel whose opponent was named afterwards is unrated.',
    );
  return settled.length;
}

/** Once all has synced, for the account that is signed in. */
export async function checkDuelsShown(world: World, store: Store) {
  const { account, profile, rivalries } = await readView(store);
  const me = account!.id;
  const rows = (await duelRows(world)).filter(
    ({ sender_id, receiver_id }) => sender_id === me || receiver_id === me,
  );
  const entries = (await ratingEntries(world)).filter(({ player_id }) => player_id === me);
  const shown = (await allDuels(store)).filter(({ refusal }) => !refusal);

  assert.deepEqual(
    new Map(
      shown.map(({ id, state, result, ratingChange }) => [
        id,
        [result.isConfirmed, state === 'settled' ? result.kind : undefined, ratingChange],
      ]),
    ),
    new Map(
      rows.map((row) => [
        row.id,
        [true, verdictOf(row, me), entries.find(({ duel_id }) => duel_id === row.id)?.change],
      ]),
    ),
    'Every duel is shown, with its true result and change of rating.',
  );
  assert.equal(
    profile!.rating,
    1500 + sum(entries.map(({ change }) => change)),
    'The rating shown is the sum of its changes.',
  );
  const records = [...rivalries.values()].map(({ duels }) => duels);
  assert.deepEqual(
    (['wins', 'losses', 'draws'] as const).map((column) => sum(records.map((record) => record[column]))),
    ['won', 'lost', 'drawn'].map((verdict) => rows.filter((row) => verdictOf(row, me) === verdict).length),
    'The head-to-head records count each duel once.',
  );
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
