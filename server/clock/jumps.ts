import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import type { Db } from '../database/database.ts';
import { setting } from '../database/settings.ts';

/** How long after a jump the things that it passed over are made up for. */
const GRACE_MS = 2 * DAY_MS;

export interface Jump {
  from: number;
  to: number;
}

const recentJumps = setting<Jump[]>('clock_jumps');

export async function recordJump(trx: Db, jump: Jump): Promise<void> {
  await recentJumps.write(trx, [...(await readJumps(trx, jump.to)), jump]);
}

/** Those of the last two days, oldest first. */
export async function readJumps(db: Db, now: number): Promise<Jump[]> {
  return ((await recentJumps.read(db)) ?? []).filter((jump) => isRecent(jump, now));
}

/** Whether a jump in the last two days cut a span of time short: by passing its end, or by falling back out of it. */
export async function wasCutShort(db: Db, start: number, end: number, now: number): Promise<boolean> {
  return (await readJumps(db, now))
    .filter(({ from }) => from < end)
    .some(({ from, to }) => to >= end || (from >= start && to < start));
}

function isRecent({ to }: Jump, now: number): boolean {
  return Math.abs(now - to) < GRACE_MS;
}
