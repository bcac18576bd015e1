// A world whose server keeps time as `serve` does, by a system clock that tests can set wrong.
import type { Dialect } from '../../server/database/database.ts';
import { fireDeadlines } from '../../server/upkeep/deadlines.ts';
import { sweepExpired } from '../../server/upkeep/housekeeping.ts';
import { keepTime, startClock, tellOfMovedDeadlines } from '../../server/upkeep/lost-time.ts';
import { queryPostgres } from './postgres.ts';
import { createWorld, sharedLocation, START_TIME } from './world.ts';

export async function createInstallation(dialect: Dialect) {
  let location = await sharedLocation(dialect);
  let time = START_TIME;

  /** PostgreSQL finds this function before its own, since the search path puts its catalogue last. */
  async function setClock(to: number) {
    time = to;
    if (dialect === 'sqlite') return;
    await queryPostgres(
      location,
      `create or replace function public.clock_timestamp() returns timestamptz return to_timestamp(${to} / 1000.0)`,
    );
  }
  if (dialect === 'postgres')
    location += `&options=${encodeURIComponent('-c search_path=public,pg_catalog')}`;
  await setClock(time);

  /** One process. `aheadMs` is how wrong its machine's clock is, when that is not the database's machine. */
  async function start({ offsetMs = 0, aheadMs = 0 } = {}) {
    let now = () => time + aheadMs;
    const world = await createWorld(dialect, { location, now: () => now() });
    const { services } = world;
    const clock = await startClock({ ...services, now }, offsetMs);
    now = clock.now;
    services.database = clock.database;
    async function doChores() {
      await keepTime(services, clock);
      await tellOfMovedDeadlines(services);
      await fireDeadlines(services);
      await sweepExpired(services);
    }
    await doChores();
    return { ...world, doChores, keepTime: () => keepTime(services, clock) };
  }

  return { location, start, jump: (byMs: number) => setClock(time + byMs) };
}
