import { RUSH } from '../../shared/maze-game/run.ts';
import type { Contest } from '../attempts/attempts.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, type Verdict } from '../core/verdict.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { attemptIdOf, mazeOf, roundOfContest } from './derived.ts';
import { isMember, membersOf } from './members.ts';
import { findRound, isOpen, isRevealed, scoreRounds } from './rounds.ts';
import { isClosed, type LeagueRow, publishLeague, saveLeague } from './store.ts';
import { lockAndTurn, stirred } from './turn.ts';

const insertResult = prepared((db, $: Placeholders<Omit<Row<'round_results'>, 'points'>>) =>
  db
    .insertInto('round_results')
    .values(columns($, 'league_id', 'date', 'player_id', 'run_id', 'score', 'relaxed')),
);

/** An attempt counts from when its id is given out, since a device's clock may be ahead, until the deadline. */
export const ROUND_CONTEST: Contest = {
  async enter(write, contestId, playerId, runId) {
    const { leagueId, date } = roundOfContest(contestId);
    const league = (await lockAndTurn(write, leagueId))!;
    await lockPlayers(write.trx, [playerId]);
    const round = await findRound(write.trx, leagueId, date);
    const isInTime = round !== undefined && isOpen(round) && !isClosed(league);
    return {
      isOwn: runId === attemptIdOf(league, date, playerId),
      rules: RUSH,
      maze: mazeOf(league, date),
      allowsRelaxed: league.relaxed === 1,
      isSealed: isInTime,
      played: async (run) =>
        isInTime ? keepResult(write, league, date, run) : { status: 'applied', notice: 'round_closed' },
    };
  },

  async mayWatch(db, contestId, viewerId) {
    const { leagueId, date } = roundOfContest(contestId);
    const round = await findRound(db, leagueId, date);
    if (!round || !(await isMember(db, leagueId, viewerId))) return false;
    return isRevealed((await scoreRounds(db, [round], await membersOf(db, leagueId)))[0], viewerId);
  },
};

/** A former member's is kept out of sight, and counts if they are back before the round closes. */
async function keepResult(write: Write, league: LeagueRow, date: string, run: Row<'runs'>): Promise<Verdict> {
  await insertResult(write.trx, { ...run, league_id: league.id, date, run_id: run.id });
  if (await isMember(write.trx, league.id, run.player_id)) {
    await publishLeague(write, stirred(league), [date]);
    return APPLIED;
  }
  await saveLeague(write, stirred(league));
  return { status: 'applied', notice: 'left_league' };
}
