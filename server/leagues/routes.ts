import { seasonOn } from '../../shared/leagues/seasons.ts';
import { ApiError } from '../core/api-error.ts';
import { transact } from '../core/services.ts';
import type { Call } from '../http/call.ts';
import { type Route, route } from '../http/route.ts';
import { codeOf, visitorOf } from '../invites/guesses.ts';
import { joinLeague, viewLeagueInvite } from './invites.ts';
import { isMember } from './members.ts';
import { calendarOf, findLeague, type LeagueRow } from './store.ts';
import { isDue, lockAndTurn } from './turn.ts';
import { sightOf, viewPastSeason, viewSeasons } from './view.ts';

const invite = route('GET /league-invites/:code', (call) =>
  viewLeagueInvite(call.services, visitorOf(call), codeOf(call)),
);

const join = route('POST /league-invites/:code/join', async (call) => ({
  league: await joinLeague(call.services, visitorOf(call), codeOf(call)),
}));

const seasons = route('GET /leagues/:id/seasons', async (call) => ({
  seasons: await viewSeasons(call.services.database.db, await ownLeague(call)),
}));

const season = route('GET /leagues/:id/seasons/:number', async (call) => {
  const { services, context, login } = call;
  const league = await ownLeague(call);
  const number = Number(context.req.param('number'));
  const isPast =
    Number.isInteger(number) && number >= 1 && number < seasonOn(calendarOf(league), league.today).number;
  if (!isPast) throw new ApiError('not_found', 'no_such_season');
  return viewPastSeason(await sightOf(services.database.db, league, login.playerId), number);
});

async function ownLeague({ services, context, login }: Call<'player'>): Promise<LeagueRow> {
  const { db } = services.database;
  const league = await findLeague(db, context.req.param('id')!);
  if (!league || !(await isMember(db, league.id, login.playerId)))
    throw new ApiError('not_found', 'not_your_league');
  return isDue(league, services.now())
    ? (await transact(services, (write) => lockAndTurn(write, league.id)))!
    : league;
}

export function leagueRoutes(): Route[] {
  return [invite, join, seasons, season];
}
