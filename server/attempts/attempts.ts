// An attempt is a run under an id that was fixed beforehand, by a challenge, a duel or a round. One table
// keeps all such ids, so one look tells what a run is an attempt at, and no two contests can share an id.
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Terms } from '../../shared/maze-game/play-modes.ts';
import { newOrderedId, type Write } from '../core/services.ts';
import { rejected, type Rejection, type Verdict } from '../core/verdict.ts';
import type { ContestKind } from '../database/contest-tables.ts';
import type { Db } from '../database/database.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

/** A contest with many players keeps every id that starts with these digits, and deals them out itself. */
export const BLOCK_DIGITS = 16;

/** What a contest asks of the run that comes under one of its ids. */
export interface Attempt extends Terms {
  /** The id is kept for the player who sent the run. */
  isOwn: boolean;
  allowsRelaxed: boolean;
  /** The run is stored sealed, and it falls to the contest to lift that. */
  isSealed: boolean;
  /** Called once, when the run has been stored. It may have come too late to count. */
  played(run: Row<'runs'>): Promise<Verdict>;
}

export interface Contest {
  /** Comes before any lock, and takes all that `played` will need, with the player's own. */
  enter(write: Write, contestId: string, playerId: string, runId: string): Promise<Attempt>;
  /** Whether a player may see the contest's sealed runs. Without it, each sees only their own. */
  mayWatch?(db: Db, contestId: string, viewerId: string): Promise<boolean>;
}

/** What a run's id has been used for so far. */
export interface IdUse {
  contest?: { kind: ContestKind; id: string };
  /** A run with that id is stored, or was until the host removed it. */
  isStored: boolean;
}

const insertAttempt = prepared((db, $: Placeholders<Row<'attempts'>>) =>
  db.insertInto('attempts').values(columns($, 'id', 'contest', 'contest_id')),
);

/** A row for a contest that keeps the id, and one with no contest for a run. A new, plain run finds neither. */
const selectUses = prepared((db, $: Placeholders<{ id: string; block: string }>) => {
  const [kept, keptInBlock] = [$.id, $.block].map((id) =>
    db
      .selectFrom('attempts')
      .select([sql<ContestKind | null>`contest`.as('kind'), 'contest_id'])
      .where('id', '=', id),
  );
  const [stored, removed] = (['runs', 'removed_runs'] as const).map((table) =>
    db
      .selectFrom(table)
      .select([sql<null>`null`.as('kind'), 'id as contest_id'])
      .where('id', '=', $.id),
  );
  return kept.unionAll([keptInBlock, stored, removed]);
});

export async function findIdUse(db: Db, id: string): Promise<IdUse> {
  const uses = await selectUses(db, { id, block: id.slice(0, BLOCK_DIGITS) });
  const [contest] = uses.flatMap(({ kind, contest_id }) => (kind ? { kind, id: contest_id } : []));
  return { contest, isStored: uses.some(({ kind }) => kind === null) };
}

/** SQL for whether a challenge or a duel has this id. They share their ids, so that one always names one thing. */
export function isContestId(id: Expression<string> | string): RawBuilder<boolean> {
  return sql`(exists (select 1 from challenges where id = ${id}) or exists (select 1 from duels where id = ${id}))`;
}

/** What keeps a run from being that attempt, if anything does. */
export function findMismatch(
  attempt: Pick<Attempt, 'isOwn' | 'rules' | 'maze' | 'allowsRelaxed'>,
  run: Terms & { relaxed?: boolean | number },
): Rejection | undefined {
  if (!attempt.isOwn) return rejected('attempt_mismatch', 'attempt_of_another');
  if (attempt.rules !== run.rules || attempt.maze !== run.maze) {
    return rejected('attempt_mismatch', 'attempt_elsewhere');
  }
  return run.relaxed && !attempt.allowsRelaxed ? rejected('attempt_mismatch', 'attempt_relaxed') : undefined;
}

/** Of an id that a device drew, ask `findIdUse` first, under its player's lock. */
export async function reserveAttempt(trx: Db, attempt: Row<'attempts'>): Promise<void> {
  await insertAttempt(trx, attempt);
}

export async function drawAttempt(write: Write, contest: ContestKind, contestId: string): Promise<string> {
  const id = newOrderedId(write);
  await reserveAttempt(write.trx, { id, contest, contest_id: contestId });
  return id;
}
