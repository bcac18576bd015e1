import { formatNumber } from '../../shared/words/numbers.ts';
import { type ChallengeRow, findChallenge, lockChallenge } from '../challenges/store.ts';
import { voidChallenge } from '../challenges/voiding.ts';
import { hostRefusal } from '../core/api-error.ts';
import { transact, type Write } from '../core/services.ts';
import { voidDuel } from '../duels/host.ts';
import { lockDuel } from '../duels/store.ts';
import { logAction } from '../host-log/host-log.ts';
import type { Host } from './host.ts';

type Contest = 'challenge' | 'duel';

/** Challenges and duels share their ids, so one id names either. Returns which it was. */
export function voidResult(host: Host, id: string): Promise<Contest> {
  return transact(host, async (write) => {
    const seen = await findChallenge(write.trx, 'id', id);
    return seen ? voidStake(host, write, seen) : voidRating(host, write, id);
  });
}

async function voidStake(host: Host, write: Write, seen: ChallengeRow): Promise<Contest> {
  const challenge = await lockChallenge(write.trx, seen);
  requireSettled('challenge', challenge);
  const { id, stake, winner } = challenge;
  await voidChallenge(write, challenge);
  await logAction(
    write,
    host,
    'void',
    challenge[`${winner!}_id`],
    `challenge ${id}, for ${formatNumber(stake)}`,
  );
  return 'challenge';
}

async function voidRating(host: Host, write: Write, id: string): Promise<Contest> {
  const duel = await lockDuel(write.trx, id);
  if (!duel) throw hostRefusal('not_found', 'No challenge or duel has that id.');
  requireSettled('duel', duel);
  await voidDuel(write, id);
  await logAction(
    write,
    host,
    'void',
    duel.outcome === 'receiver' ? duel.receiver_id : duel.sender_id,
    `duel ${id}`,
  );
  return 'duel';
}

function requireSettled(
  kind: Contest,
  { state, cancel_reason }: Pick<ChallengeRow, 'state' | 'cancel_reason'>,
): void {
  if (state === 'settled') return;
  const why =
    cancel_reason === 'voided' ? 'has been voided already' : `has no result to void: it is ${state}`;
  throw hostRefusal('invalid_request', `That ${kind} ${why}.`);
}
