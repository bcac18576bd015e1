import { isLive } from '../../shared/challenges/states.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { closeIfOverdue } from '../challenges/deadlines.ts';
import { settleChallenge } from '../challenges/outcomes.ts';
import { findChallenge, lockChallenge } from '../challenges/store.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { enterRun } from '../leaderboards/boards.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { findRun } from './runs.ts';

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
      ),
    ),
);

/** Stores a run that has been replayed. If it is a challenge's attempt, it settles that challenge. */
export async function recordRun(
  write: Write,
  playerId: string,
  { run, playedAt }: MutationOf<'run.record'>,
): Promise<Verdict> {
  const { trx, now } = write;
  const attempted = await findChallenge(trx, 'attempt_id', run.id);
  const challenge = attempted && (await lockChallenge(trx, attempted, playerId));
  if (!challenge) await lockPlayers(trx, [playerId]);

  const stored = await findRun(trx, run.id);
  if (stored) {
    const isRepeat = stored.player_id === playerId && isSameRun(stored, run);
    return isRepeat ? APPLIED : rejected('id_taken', 'run_id_taken');
  }
  if (challenge && challenge.receiver_id !== playerId) {
    return rejected('attempt_mismatch', 'attempt_of_another');
  }
  if (challenge && (challenge.rules !== run.rules || challenge.maze !== run.maze)) {
    return rejected('attempt_mismatch', 'attempt_elsewhere');
  }
  if (challenge && run.relaxed) return rejected('attempt_mismatch', 'attempt_relaxed');

  const row: Row<'runs'> = {
    ...run,
    relaxed: run.relaxed ? 1 : 0,
    player_id: playerId,
    played_at: parseDeviceTime(playedAt) ?? now,
    recorded_at: now,
  };
  await insertRun(trx, row);
  await enterRun(trx, row);
  await appendChange(write, playerId, { runs: run.id }, run.inputs.length);
  if (!challenge) return APPLIED;

  const { state } = await closeIfOverdue(write, challenge);
  if (!isLive(state)) return { status: 'applied', notice: 'challenge_closed' };
  await settleChallenge(write, challenge, run);
  return APPLIED;
}

/** Not an attempt, and so under no deadline. */
export async function isOrdinaryRun(
  db: Db,
  playerId: string,
  { run }: MutationOf<'run.record'>,
): Promise<boolean> {
  return (await findChallenge(db, 'attempt_id', run.id))?.receiver_id !== playerId;
}

/** Whatever their pace: the first release's app drops that field from a game that it resumes. */
function isSameRun(a: Row<'runs'>, b: Run): boolean {
  return (['rules', 'maze', 'ticks', 'inputs', 'score'] as const).every((field) => a[field] === b[field]);
}

function parseDeviceTime(text = ''): number | undefined {
  const time = Date.parse(text);
  return time >= 0 && time < YEAR_10000 ? time : undefined;
}
