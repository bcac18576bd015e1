// Each league is looked at again under its lock, so any number of processes may do this at once, and it still
// happens once.
import { MINUTE_MS } from '../base/time.ts';
import { type Services, transact, type Write } from '../core/services.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { betweenRequests } from '../errands/errands.ts';
import { clearSome } from './closing.ts';
import { leaguesOf } from './members.ts';
import { nudgeIfDue } from './nudge.ts';
import { isClosed } from './store.ts';
import { isDue, lockAndTurn } from './turn.ts';

/** Few enough that requests get their turn at midnight. */
const LEAGUES_AT_ONCE = 2;
const RETRY_MS = MINUTE_MS;

const selectWaking = prepared((db, $: Placeholders<{ now: number }>) =>
  db
    .selectFrom('leagues')
    .select('id')
    .where('wake_at', '<=', $.now)
    .orderBy('wake_at')
    .limit(LEAGUES_AT_ONCE),
);

/** Turns the days, sends the pushes and clears away the closed leagues, until all is done or the server stops. */
export async function tendLeagues(services: Services, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const waking = await selectWaking(services.database.db, { now: services.now() });
    if (waking.length === 0) return;
    await betweenRequests(services, () => Promise.all(waking.map(({ id }) => tendOrPutOff(services, id))));
  }
}

/** For a member who has come before the timer, or whose league sleeps. If it fails, their sync goes on without it. */
export async function turnLeaguesOf(services: Services, playerId: string): Promise<void> {
  for (const league of await leaguesOf(services.database.db, playerId)) {
    if (!isDue(league, services.now())) continue;
    await transact(services, (write) => lockAndTurn(write, league.id)).catch((err) =>
      logFailure(services, league.id, err),
    );
  }
}

/** One league that fails must not keep the others waiting behind it. */
async function tendOrPutOff(services: Services, id: string): Promise<void> {
  try {
    await transact(services, (write) => tend(write, id));
  } catch (err) {
    await transact(services, ({ trx, now }) =>
      trx
        .updateTable('leagues')
        .set({ wake_at: now + RETRY_MS })
        .where('id', '=', id)
        .execute(),
    );
    logFailure(services, id, err);
  }
}

function logFailure({ log }: Services, leagueId: string, err: unknown): void {
  if (err instanceof DatabaseUnavailable) throw err;
  log.error({ err, leagueId }, 'could not bring a league up to date');
}

async function tend(write: Write, id: string): Promise<void> {
  const league = (await lockAndTurn(write, id))!;
  await (isClosed(league) ? clearSome : nudgeIfDue)(write, league);
}
