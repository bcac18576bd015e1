import { CHALLENGE_TIMETABLE } from '../challenges/deadlines.ts';
import type { Services } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import type { Timetable } from '../deadlines/timetable.ts';
import { DUEL_TIMETABLE } from '../duels/deadlines.ts';
import { moveRoundDeadlines, renewRoundDeadlines } from '../leagues/lost-time.ts';

/** Leagues have a timer of their own, so that a long midnight delays none of these. */
const TIMETABLES: Timetable[] = [CHALLENGE_TIMETABLE, DUEL_TIMETABLE];

export async function fireDeadlines(services: Services): Promise<void> {
  for (const timetable of TIMETABLES) await timetable.fire(services);
}

export async function renewDeadlines(services: Services): Promise<void> {
  for (const timetable of TIMETABLES) await timetable.renew(services);
  await services.database.longTransaction((trx) => renewRoundDeadlines(trx, services.now()));
}

export async function moveDeadlines(trx: Db, byMs: number, now: number): Promise<void> {
  for (const timetable of TIMETABLES) await timetable.move(trx, byMs, now);
  await moveRoundDeadlines(trx, { from: now - byMs, to: now });
}

export async function republishLive(services: Services): Promise<void> {
  for (const timetable of TIMETABLES) await timetable.republish(services);
}
