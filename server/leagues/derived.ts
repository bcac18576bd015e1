// A round's id, its maze and its attempts' ids are derived from the league's secret and the date. So no row
// is written for each member, every process makes the same round, and one lost in a restore comes back the same.
import { createHmac } from 'node:crypto';
import { arenaMaze } from '../../shared/maze-game/mazes/names.ts';
import { BLOCK_DIGITS } from '../attempts/attempts.ts';
import type { Row } from '../database/schema.ts';

type Keyed = Pick<Row<'leagues'>, 'secret'>;

const derive = ({ secret }: Keyed, purpose: string): string =>
  createHmac('sha256', secret).update(purpose).digest('hex').slice(0, 32);

export const roundIdOf = (league: Keyed, date: string): string => derive(league, `round ${date}`);

export const mazeOf = (league: Keyed, date: string): string => arenaMaze(derive(league, `maze ${date}`));

/** What the ids of all attempts at a round begin with. */
export const attemptPrefixOf = (league: Keyed, date: string): string =>
  derive(league, `attempts ${date}`).slice(0, BLOCK_DIGITS);

export function attemptIdOf(league: Keyed, date: string, playerId: string): string {
  return attemptPrefixOf(league, date) + derive(league, `attempt ${date} ${playerId}`).slice(BLOCK_DIGITS);
}

/** A round, as the table of attempts names it. */
export const contestIdOf = (leagueId: string, date: string): string => `${leagueId} ${date}`;

export function roundOfContest(contestId: string): { leagueId: string; date: string } {
  const [leagueId, date] = contestId.split(' ');
  return { leagueId, date };
}
