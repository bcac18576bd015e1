// What a server does by itself, besides answering.
import { keepDailyBackup } from '../backups/daily.ts';
import { folderClaim } from '../backups/in-use.ts';
import type { Chore } from '../base/repeat.ts';
import { HOUR_MS, SECOND_MS } from '../base/time.ts';
import { fireDeadlines } from '../upkeep/deadlines.ts';
import type { Clock } from '../clock/clock.ts';
import type { Services } from '../core/services.ts';
import { keepTime, tellOfMovedDeadlines } from '../upkeep/lost-time.ts';

/** These are done once, in this order, before the server calls itself ready. */
export function timeChores(services: Services, clock: Clock): Chore[] {
  const pauseMs = 2 * SECOND_MS;
  return [
    { name: 'keeping time', pauseMs, work: () => keepTime(services, clock) },
    { name: 'telling of moved deadlines', pauseMs, work: () => tellOfMovedDeadlines(services) },
    { name: 'deadlines', pauseMs, work: () => fireDeadlines(services) },
  ];
}

/** Of the servers that share a folder, it falls to the one that came first. */
export function backupChore(services: Services, dataFolder: string): Chore {
  const claim = folderClaim(dataFolder);
  async function work(): Promise<void> {
    if (claim()) return keepDailyBackup(services, dataFolder);
    services.log.warn(
      { dataFolder },
      'another server uses this folder, and pokes will not cross between the two; for several, use PostgreSQL',
    );
  }
  return { name: 'daily backup', pauseMs: HOUR_MS, work };
}
