// Takes leagues and their rounds into the mirror. It holds this season and the last, so history costs nothing.
import { fillPath } from '../../shared/protocol/addresses.ts';
import type { League } from '../../shared/protocol/leagues.ts';
import type { Changes } from '../../shared/protocol/sync.ts';
import { pathOfRun } from './copies.ts';
import type { Writing } from './database.ts';
import { ownedBy, type Owner, type Summary } from './schema.ts';

export async function takeLeague(
  tx: Writing,
  { owner, generation }: Summary,
  value: Changes['leagues'][number],
): Promise<void> {
  if ('removed' in value) return dropLeague(tx, owner, value.id);
  await tx.objectStore('leagues').put({ owner, generation, value });
  const tooOld = IDBKeyRange.bound([owner, value.id], [owner, value.id, oldestDateOf(value)], false, true);
  const keys = await tx.objectStore('rounds').index('date').getAllKeys(tooOld);
  await Promise.all(keys.map((key) => tx.objectStore('rounds').delete(key)));
}

const oldestDateOf = ({ season, lastSeason }: League): string => (lastSeason ?? season).firstDate;

export async function takeRound(
  tx: Writing,
  { owner, generation }: Summary,
  value: Changes['rounds'][number],
): Promise<void> {
  const rounds = tx.objectStore('rounds');
  await ('removed' in value ? rounds.delete([owner, value.id]) : rounds.put({ owner, generation, value }));
}

export async function dropLostLeagues(tx: Writing, { owner }: Summary, stale: IDBKeyRange): Promise<void> {
  const lost = await tx.objectStore('leagues').index('generation').getAllKeys(stale);
  await Promise.all(lost.map(([, id]) => dropLeague(tx, owner, id)));
}

/** With its rounds, and every copy that only a member could have fetched. The player's own runs stay. */
async function dropLeague(tx: Writing, owner: Owner, id: string): Promise<void> {
  const [leagues, rounds, copies] = [
    tx.objectStore('leagues'),
    tx.objectStore('rounds'),
    tx.objectStore('copies'),
  ];
  const [league, held] = await Promise.all([
    leagues.get([owner, id]),
    rounds.index('date').getAll(ownedBy(owner, id)),
  ]);
  const runIds = held.flatMap(({ value }) => value.results.flatMap(({ runId }) => runId ?? []));
  const paths = runIds.map(pathOfRun);
  if (league) paths.push(fillPath('/league-invites/:code', { code: league.value.code }));
  const seasons = fillPath('/leagues/:id/seasons', { id });
  await Promise.all([
    leagues.delete([owner, id]),
    ...held.map(({ value }) => rounds.delete([owner, value.id])),
    ...paths.map((path) => copies.delete([owner, path])),
    copies.delete(IDBKeyRange.bound([owner, seasons], [owner, `${seasons}\uffff`])),
  ]);
}
