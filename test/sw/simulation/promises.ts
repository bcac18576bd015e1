// What must be true after any history, once the network is mended and everybody has synced.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { OBJECT_KINDS, type ObjectKind } from '../../../shared/protocol/kinds.ts';
import type { Changes } from '../../../shared/protocol/sync.ts';
import { request } from '../../../sw/store/api.ts';
import { read, type Store } from '../../../sw/store/database.ts';
import { ownedBy } from '../../../sw/store/schema.ts';
import { readView } from '../../../sw/store/view.ts';
import type { World } from './world.ts';

/** All that an honest device can be refused: for the player's own mistake, or for losing a race. */
const HONEST_REJECTIONS = [
  'id_taken',
  'unknown_player',
  'unknown_challenge',
  'unknown_league',
  'not_allowed',
  'self_challenge',
  'zero_stake',
  'stake_mismatch',
  'already_sent',
  'blocked',
  'challenge_closed',
];

export async function checkServer({ host, savedRuns, savedMutationIds, stakes }: World) {
  const [players, runs, challenges, ledger, receipts] = await Promise.all([
    host.db().selectFrom('players').selectAll().execute(),
    host.db().selectFrom('runs').selectAll().execute(),
    host.db().selectFrom('challenges').selectAll().execute(),
    host.db().selectFrom('ledger').selectAll().execute(),
    host.db().selectFrom('receipts').select('mutation_id').execute(),
  ]);

  const savedIds = new Set(savedRuns.map(({ run }) => run.id));
  assert.deepEqual(
    runs.map(({ id }) => id).toSorted(),
    [...savedIds].toSorted(),
    'Every saved run is stored once.',
  );
  for (const { id, player_id, ticks, inputs, score } of runs) {
    const { username } = players.find((player) => player.id === player_id)!;
    // An attempt can be played on two devices, and then either version may be the one.
    const isAsSaved = savedRuns.some(
      ({ run, player = username }) =>
        player === username && isDeepStrictEqual(run, { ...run, id, ticks, inputs, score }),
    );
    assert(isAsSaved, 'A run is stored as it was saved, and for its player.');
  }

  for (const { id, stake } of challenges)
    assert.equal(stake, stakes.get(id), 'A stake is the score that its sender saw.');

  const answered = new Set(receipts.map(({ mutation_id }) => mutation_id));
  assert(
    savedMutationIds.every((id) => answered.has(id)),
    'Every saved mutation is answered.',
  );

  assert.deepEqual(
    ledger.map(({ challenge_id }) => challenge_id).toSorted(),
    challenges
      .filter(({ state }) => state === 'settled')
      .map(({ id }) => id)
      .toSorted(),
    'A challenge is settled at most once.',
  );
  assert.equal(sum(players.map(({ points }) => points)), 0, 'Points sum to zero.');
  for (const { id, points } of players) {
    const moves = ledger.map(
      ({ winner_id, loser_id, stake }) => stake * (+(winner_id === id) - +(loser_id === id)),
    );
    assert.equal(points, sum(moves), 'Points follow the ledger.');
  }
  return { runs: runs.length, settlements: ledger.length };
}

/** For the account that is signed in. */
export async function checkMirror(store: Store) {
  const { account, profile, waiting, outbox, strayRuns } = await readView(store);
  assert.deepEqual({ waiting, strayRuns }, { waiting: 0, strayRuns: 0 }, 'Nothing is left waiting.');
  for (const { problem } of outbox)
    assert(HONEST_REJECTIONS.includes(problem!.code), `No honest mutation gets ${problem!.code}.`);

  const all = ownedBy(account!.id);
  const objects = await read(store, async (tx) => ({
    runs: (await tx.objectStore('runs').getAll(all)).map(({ run, playedAt }) => ({ ...run, playedAt })),
    challenges: (await tx.objectStore('challenges').getAll(all)).map(({ value }) => value),
    duels: (await tx.objectStore('duels').getAll(all)).map(({ value }) => value),
    notifications: (await tx.objectStore('notifications').getAll(all)).map(({ value }) => value),
    leagues: (await tx.objectStore('leagues').getAll(all)).map(({ value }) => value),
    rounds: (await tx.objectStore('rounds').getAll(all)).map(({ value }) => value),
  }));
  const mirror = merge([{ profile: profile!, ...objects }]);
  assert.deepEqual(
    mirror,
    merge(await readEverything(store, account!.id)),
    'Every mirror equals the server.',
  );
}

async function readEverything(
  store: Store,
  userId: string,
  cursor: string | null = null,
): Promise<Changes[]> {
  const reply = await request(store, 'POST /sync', { body: { userId, cursor, mutations: [] } });
  return [reply.changes, ...(reply.more ? await readEverything(store, userId, reply.cursor) : [])];
}

function merge(pages: Changes[]) {
  const byId = (kind: ObjectKind) =>
    new Map(
      pages.flatMap((page) =>
        page[kind].flatMap((object) => ('removed' in object ? [] : [[object.id, object]])),
      ),
    );
  return [pages.at(-1)!.profile, ...OBJECT_KINDS.map(byId)];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
