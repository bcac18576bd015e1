// The signed-in player's leagues and their rounds, with the outbox laid over them. A guest has none.
import { unreachable } from '../../../sw/store/api.ts';
import type { KnownLeague } from '../../../sw/store/league-overlay.ts';
import * as leagues from '../../../sw/store/leagues.ts';
import * as rounds from '../../../sw/store/rounds.ts';
import type { RoundView } from '../../../sw/store/rounds.ts';
import { createErrand } from './errand.ts';
import { store } from './page-store.ts';
import { api } from './reading.ts';
import { syncNow } from './triggers.ts';

export type { KnownLeague, RoundView };

export const findLeague = (id: string): Promise<KnownLeague | undefined> => leagues.findLeague(store, id);

export const listLeagues = (): Promise<KnownLeague[]> => leagues.listLeagues(store);

export const findRound = (id: string): Promise<RoundView | undefined> => rounds.findRound(store, id);

export const findRoundOn = (leagueId: string, date: string): Promise<RoundView | undefined> =>
  rounds.findRoundOn(store, leagueId, date);

/** Today's that the player has not begun. */
export const listRoundsToPlay = async (): Promise<RoundView[]> =>
  (await rounds.listTodaysRounds(store)).filter(({ standing }) => standing === 'to-play');

export const listOwnScores = (leagueId: string): Promise<number[]> => rounds.listOwnScores(store, leagueId);

/** Each resolves to the league's id. A joining is not done until the league is on the device. */
export const joins = createErrand('pendingJoin', async (code) => {
  const { league } = await api('POST /league-invites/:code/join', { code });
  await syncNow();
  if (!(await findLeague(league.id))) throw unreachable();
  return league.id;
});
