import type { Run } from '../../shared/maze-game/run.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { type Attempt, findIdUse, findMismatch, type IdUse } from '../attempts/attempts.ts';
import { type Db, dialectOf } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { enterRun } from '../leaderboards/boards.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { CONTESTS } from './contests.ts';
import { findRun, viewRun } from './runs.ts';

/** The first instant that ISO 8601 cannot write with four digits for the year. */
const YEAR_10000 = Date.UTC(10_000, 0);

const insertRun = prepared((db, $: Placeholders<Row<'runs'>>) =>
  db
    .insertInto('runs')
    .values(
      columns(
        $,
        'id',
        'player_id',
        'rules',
        'maze',
        'ticks',
        'score',
        'played_at',
        'recorded_at',
        'inputs',
        'relaxed',
        'sealed',
      ),
    ),
);

/** Stores a run that has been replayed. If it is an attempt, its contest then acts on it. */
export async function recordRun(
  write: Write,
  playerId: string,
  { run, playedAt }: MutationOf<'run.record'>,
): Promise<Verdict> {
  const { trx, now } = write;
  const { attempt, isStored } = await lockForRun(write, playerId, run.id);
  if (isStored) {
    const stored = await findRun(trx, run.id);
    if (!stored) return rejected('not_allowed', 'run_removed');
    const isRepeat = stored.player_id === playerId && isSameRun(stored, run);
    return isRepeat ? APPLIED : rejected('id_taken', 'run_id_taken');
  }
  const mismatch = attempt && findMismatch(attempt, run);
  if (mismatch) return mismatch;

  const row: Row<'runs'> = {
    ...run,
    relaxed: run.relaxed ? 1 : 0,
    sealed: attempt?.isSealed ? 1 : 0,
    player_id: playerId,
    played_at: parseDeviceTime(playedAt) ?? now,
    recorded_at: now,
  };
  await insertRun(trx, row);
  await enterRun(trx, row);
  await appendChange(write, playerId, { runs: run.id }, run.inputs.length, { runs: [viewRun(row)] });
  return attempt ? attempt.played(row) : APPLIED;
}

/** Takes the locks that a run of this id needs, and says how things stand under them. */
async function lockForRun(
  write: Write,
  playerId: string,
  runId: string,
): Promise<{ attempt?: Attempt; isStored: boolean }> {
  const { trx } = write;
  const enter = ({ contest }: IdUse): Promise<Attempt> | undefined =>
    contest && CONTESTS[contest.kind].enter(write, contest.id, playerId, runId);
  const seen = await findIdUse(trx, runId);
  const attempt = await enter(seen);
  if (dialectOf(trx) === 'sqlite') return { attempt, isStored: seen.isStored };

  if (!attempt) await lockPlayers(trx, [playerId]);
  // Another request of the player's may meanwhile have stored the run, or opened a duel with its id.
  const use = await findIdUse(trx, runId);
  return { attempt: attempt ?? (await enter(use)), isStored: use.isStored };
}

/** Not an attempt, and so under no deadline. */
export async function isOrdinaryRun(db: Db, { run }: MutationOf<'run.record'>): Promise<boolean> {
  return !(await findIdUse(db, run.id)).contest;
}

/** Whatever their pace: the first release's app drops that field from a game that it resumes. */
function isSameRun(a: Row<'runs'>, b: Run): boolean {
  return (['rules', 'maze', 'ticks', 'inputs', 'score'] as const).every((field) => a[field] === b[field]);
}

function parseDeviceTime(text = ''): number | undefined {
  const time = Date.parse(text);
  return time >= 0 && time < YEAR_10000 ? time : undefined;
}
