import { paceOf } from '../../shared/maze-game/relaxed.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import type { PublicRun, RecordedRun } from '../../shared/protocol/objects.ts';
import { findIdUse } from '../attempts/attempts.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { shownName } from '../players/players.ts';
import { isoTime } from '../base/time.ts';
import { CONTESTS } from './contests.ts';

const selectRun = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectFrom('runs').selectAll().where('id', '=', $.id),
);

const selectRuns = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('runs')
    .selectAll()
    .where(isAmong(db, 'id', $.ids))
    .orderBy('recorded_at'),
);

export async function findRun(db: Db, id: string): Promise<Row<'runs'> | undefined> {
  return (await selectRun(db, { id })).at(0);
}

export async function isRemoved(db: Db, id: string): Promise<boolean> {
  return (
    (await db.selectFrom('removed_runs').select('id').where('id', '=', id).executeTakeFirst()) !== undefined
  );
}

/** By an id from a link, which may be anything. A run that is sealed from the viewer is not found. */
export async function findPublicRun(
  db: Db,
  typedId: string,
  viewerId?: string,
): Promise<PublicRun | undefined> {
  const id = typedId.toLowerCase();
  if (!ID_PATTERN.test(id)) return undefined;
  const row = await db
    .selectFrom('runs')
    .selectAll()
    .select(shownName('player_id').as('username'))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row || (row.sealed && !(await maySeeSealed(db, row, viewerId)))) return undefined;
  return { ...viewRun(row), username: row.username };
}

async function maySeeSealed(db: Db, run: Row<'runs'>, viewerId?: string): Promise<boolean> {
  if (viewerId === undefined) return false;
  if (viewerId === run.player_id) return true;
  const { kind, id } = (await findIdUse(db, run.id)).contest!;
  return CONTESTS[kind].mayWatch?.(db, id, viewerId) ?? false;
}

export async function viewRuns(db: Db, ids: string[]): Promise<RecordedRun[]> {
  return (await selectRuns(db, { ids })).map(viewRun);
}

export function viewRun(row: Row<'runs'>): RecordedRun {
  const { id, rules, maze, ticks, inputs, score, played_at } = row;
  return { id, rules, maze, ticks, inputs, score, ...paceOf(row), playedAt: isoTime(played_at) };
}
