import { sql } from 'kysely';
import { DEADLINE_MS } from '../../shared/challenges/deadlines.ts';
import { isLive } from '../../shared/challenges/states.ts';
import { type Services, transact, type Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { closeChallenge, settleChallenge } from './outcomes.ts';
import { type ChallengeRow, findChallenge, freshDeadline, lockChallenge, saveChallenge } from './store.ts';

/** Few enough that requests get their turn while a long backlog is worked off. */
const CHALLENGES_AT_ONCE = 50;

/**
 * Sends the reminders, and closes the challenges, that are due. Each is looked at again under its
 * lock, so any number of processes may do this at once and it still happens once.
 */
export async function fireDeadlines(services: Services): Promise<void> {
  const findDue = (): Promise<{ id: string }[]> =>
    services.database.db
      .selectFrom('challenges')
      .select('id')
      .where('wake_at', '<=', services.now())
      .orderBy('wake_at')
      .limit(CHALLENGES_AT_ONCE)
      .execute();
  for (let batch = await findDue(); batch.length > 0; batch = await findDue()) {
    await changeEach(services, batch, wake);
  }
}

/** Gives every live challenge its full time again, as after a restore. Returns how many there were. */
export function renewDeadlines(services: Services): Promise<number> {
  return saveEachLive(services, (write) => freshDeadline(write.now));
}

/** Moves every live deadline and reminder at once, never beyond a fresh one. Follow it with `republishLive`. */
export async function moveDeadlines(trx: Db, byMs: number, now: number): Promise<void> {
  const room = sql<number>`${now + DEADLINE_MS} - deadline`;
  const step = sql<number>`case when ${room} < ${byMs} then ${room} else ${byMs} end`;
  await trx
    .updateTable('challenges')
    .set((row) => ({ deadline: row('deadline', '+', step), wake_at: row('wake_at', '+', step) }))
    .where('wake_at', 'is not', null)
    .execute();
}

/** Sends every live challenge to its players' devices again. */
export async function republishLive(services: Services): Promise<void> {
  await saveEachLive(services, () => ({}));
}

async function saveEachLive(
  services: Services,
  changes: (write: Write) => Partial<ChallengeRow>,
): Promise<number> {
  const live = await services.database.db
    .selectFrom('challenges')
    .select('id')
    .where('wake_at', 'is not', null)
    .execute();
  await changeEach(services, live, async (write, challenge) => {
    if (isLive(challenge.state)) await saveChallenge(write, { ...challenge, ...changes(write) });
  });
  return live.length;
}

/** Whoever acts on a locked challenge calls this first, so the clock decides and not the timer's luck. */
export async function closeIfOverdue(write: Write, challenge: ChallengeRow): Promise<ChallengeRow> {
  if (!isLive(challenge.state) || write.now < challenge.deadline) return challenge;
  if (challenge.state === 'accepted') return settleChallenge(write, challenge, 'forfeit');
  return closeChallenge(write, challenge, 'expired');
}

async function wake(write: Write, challenge: ChallengeRow): Promise<void> {
  await closeIfOverdue(write, await remindIfDue(write, challenge));
}

/** A reminder is dated when it fell due, so one that was missed along with its deadline precedes the result. */
async function remindIfDue(write: Write, challenge: ChallengeRow): Promise<ChallengeRow> {
  const { wake_at, deadline, receiver_id } = challenge;
  if (wake_at === null || wake_at === deadline || write.now < wake_at) return challenge;
  // It goes to whoever can still act: the receiver, or the sender of an invitation that nobody claimed.
  const role = receiver_id === null ? 'sender' : 'receiver';
  return saveChallenge(
    { ...write, now: wake_at },
    { ...challenge, wake_at: deadline },
    { [role]: 'reminder' },
  );
}

async function changeEach(
  services: Services,
  challenges: { id: string }[],
  change: (write: Write, challenge: ChallengeRow) => Promise<void>,
): Promise<void> {
  const changeOne = ({ id }: { id: string }): Promise<void> =>
    transact(services, async (write) => {
      const seen = await findChallenge(write.trx, 'id', id);
      await change(write, await lockChallenge(write.trx, seen!));
    });
  for (let start = 0; start < challenges.length; start += CHALLENGES_AT_ONCE) {
    await Promise.all(challenges.slice(start, start + CHALLENGES_AT_ONCE).map(changeOne));
  }
}
