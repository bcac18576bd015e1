// Removing a run. What it has live is called off, and what it won or drew is voided. What it lost stands,
// since the other player beat it all the same.
import { isLive, type Role } from '../../shared/challenges/states.ts';
import { otherRole } from '../../shared/duels/states.ts';
import { findIdUse } from '../attempts/attempts.ts';
import { closeChallenge } from '../challenges/outcomes.ts';
import { type ChallengeRow, findChallenge, lockChallenge } from '../challenges/store.ts';
import { voidChallenge } from '../challenges/voiding.ts';
import { ApiError, hostRefusal } from '../core/api-error.ts';
import { transact, type Write } from '../core/services.ts';
import type { ContestKind } from '../database/contest-tables.ts';
import { lockPlayers } from '../database/locks.ts';
import type { Row } from '../database/schema.ts';
import { callOffDuel, voidDuel } from '../duels/host.ts';
import { lockDuel, roleOf } from '../duels/store.ts';
import type { Errand } from '../errands/errands.ts';
import { logAction } from '../host-log/host-log.ts';
import { reenterRuns } from '../leaderboards/reentry.ts';
import { dropResult } from '../leagues/host.ts';
import { notify } from '../notifications/notifications.ts';
import { closeReports } from '../reports/reports.ts';
import { findRun, isRemoved } from '../runs/runs.ts';
import { finishErrand, type Host, leaveErrand } from './host.ts';
import { stillHere } from '../players/players.ts';

const CHALLENGES_PER_STEP = 32;

/** What becomes of the contest that the run was an attempt at. */
const UNDO: Record<ContestKind, (write: Write, contestId: string, run: Row<'runs'>) => Promise<void>> = {
  async challenge(write, id) {
    await undoChallenge(write, (await findChallenge(write.trx, 'id', id))!, 'receiver');
  },
  async duel(write, id, run) {
    if (await callOffDuel(write, id)) return;
    const duel = (await lockDuel(write.trx, id))!;
    if (duel.outcome !== otherRole(roleOf(duel, run.player_id)!)) await voidDuel(write, id);
  },
  round: (write, id, run) => dropResult(write, id, run.id),
};

export async function removeRun(host: Host, id: string): Promise<void> {
  const errand = await transact(host, async (write) => {
    const { trx } = write;
    const run = await findRun(trx, id);
    if (run) {
      // The contest comes first, since it takes the player's lock in order with its others.
      const { contest } = await findIdUse(trx, id);
      if (contest) await UNDO[contest.kind](write, contest.id, run);
      await lockPlayers(trx, [run.player_id]);
    }
    if (await isRemoved(trx, id)) throw hostRefusal('invalid_request', 'That run has been removed already.');
    // Its account may be deleted, and the run waiting to be erased.
    if (!run || (await stillHere(trx, [run.player_id])).length === 0)
      throw new ApiError('not_found', 'no_such_run');
    const { player_id } = run;

    await trx.deleteFrom('runs').where('id', '=', id).execute();
    await trx.insertInto('removed_runs').values({ id }).execute();
    await trx.deleteFrom('bests').where('player_id', '=', player_id).where('run_id', '=', id).execute();
    await notify(write, player_id, 'host_run_removed', id);
    await closeReports(trx, 'run', id);
    await logAction(write, host, 'remove-run', player_id, `run ${id}`);

    const errand: Errand = { kind: 'unstake', player_id, subject_id: id };
    await leaveErrand(write, errand);
    return errand;
  });
  await finishErrand(host, errand, unstakeSome);
  await reenterRuns(host, errand.player_id);
}

/** One run may have been sent to any number of players. */
export async function unstakeSome(write: Write, { subject_id: runId }: Errand): Promise<boolean> {
  const staked = await write.trx
    .selectFrom('challenges')
    .selectAll()
    .where('run_id', '=', runId)
    .where((where) => where('wake_at', 'is not', null).or('winner', '=', 'sender'))
    .limit(CHALLENGES_PER_STEP)
    .execute();
  await lockPlayers(
    write.trx,
    staked.flatMap((each) => [each.sender_id, each.receiver_id]),
  );
  for (const challenge of staked) await undoChallenge(write, challenge, 'sender');
  return staked.length < CHALLENGES_PER_STEP;
}

/** `role` is that of the run's player. */
async function undoChallenge(write: Write, seen: ChallengeRow, role: Role): Promise<void> {
  const challenge = await lockChallenge(write.trx, seen);
  if (challenge.winner === role) await voidChallenge(write, challenge);
  else if (isLive(challenge.state))
    await closeChallenge(write, { ...challenge, cancel_reason: 'host' }, 'cancelled');
}
