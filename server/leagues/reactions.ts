import { MAX_REACTIONS_PER_ROUND } from '../../shared/leagues/limits.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { areAtOdds } from '../challenges/blocks.ts';
import { APPLIED, rejected } from '../core/verdict.ts';
import type { Db } from '../database/database.ts';
import { findPlayer } from '../players/players.ts';
import { roundIdOf } from './derived.ts';
import { membersOf } from './members.ts';
import { asMember } from './membership.ts';
import { datesHeld, findRound, isRevealed, type ScoredRound, scoreRounds } from './rounds.ts';
import { type LeagueRow, publishLeague } from './store.ts';

/** A member has one reaction to each result. A sealed result is answered like one that does not exist. */
export const react = asMember<MutationOf<'league.react'>>(async (write, league, mutation, playerId) => {
  const { trx } = write;
  const { roundId, username, reaction } = mutation;
  const round = await findHeld(trx, league, roundId);
  const player = await findPlayer(trx, username);
  const result = round?.results.find(({ player_id }) => player_id === player?.id);
  if (!round || !result || !isRevealed(round, playerId)) return rejected('not_allowed', 'no_such_result');

  const own = { league_id: league.id, date: round.date, from_id: playerId };
  const to_id = result.player_id;
  if (reaction) {
    if (await areAtOdds(trx, playerId, to_id)) return rejected('not_allowed', 'reaction_blocked');
    const others = await trx
      .selectFrom('reactions')
      .select('to_id')
      .where(({ and }) => and(own))
      .where('to_id', '!=', to_id)
      .execute();
    if (others.length >= MAX_REACTIONS_PER_ROUND) {
      return rejected('not_allowed', 'too_many_reactions', { max: MAX_REACTIONS_PER_ROUND });
    }
  }
  await trx
    .deleteFrom('reactions')
    .where(({ and }) => and({ ...own, to_id }))
    .execute();
  if (reaction)
    await trx
      .insertInto('reactions')
      .values({ ...own, to_id, reaction })
      .execute();
  await publishLeague(write, league, [round.date]);
  return APPLIED;
});

async function findHeld(db: Db, league: LeagueRow, roundId: string): Promise<ScoredRound | undefined> {
  const date = datesHeld(league, league.today).findLast((each) => roundIdOf(league, each) === roundId);
  const round = date && (await findRound(db, league.id, date));
  return round ? (await scoreRounds(db, [round], await membersOf(db, league.id)))[0] : undefined;
}
