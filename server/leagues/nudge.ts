// A league's one push of the day.
import { instantIn } from '../../shared/leagues/days.ts';
import type { Write } from '../core/services.ts';
import { membersOf } from './members.ts';
import { resultsOn } from './rounds.ts';
import { type LeagueRow, saveLeague } from './store.ts';

/** By the league's clocks. */
const PUSH_HOUR = 10;
const NIGHT_HOUR = 21;

function pushTimeOf({ time_zone, today, pushed_on }: LeagueRow): number {
  return pushed_on === today ? Infinity : instantIn(time_zone, today, PUSH_HOUR);
}

export const wakeTimeOf = (league: LeagueRow): number => Math.min(league.due_at!, pushTimeOf(league));

/** Tells those who have yet to play today's round. If the server was down until night, nobody is told. */
export async function nudgeIfDue(write: Write, league: LeagueRow): Promise<void> {
  const { trx, now, news } = write;
  if (league.wake_at === null || now < pushTimeOf(league)) return;
  const pushed = { ...league, pushed_on: league.today };
  await saveLeague(write, { ...pushed, wake_at: wakeTimeOf(pushed) });
  const expiresAt = instantIn(league.time_zone, league.today, NIGHT_HOUR);
  if (now >= expiresAt) return;

  const played = new Set((await resultsOn(trx, league.id, [league.today])).map(({ player_id }) => player_id));
  for (const { id, muted } of await membersOf(trx, league.id)) {
    if (!muted && !played.has(id))
      news.notifications.push({ playerId: id, kind: 'round', subjectId: league.id, expiresAt });
  }
}
