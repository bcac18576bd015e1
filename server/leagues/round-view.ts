import { sql } from 'kysely';
import { paceOf } from '../../shared/maze-game/relaxed.ts';
import { RUSH } from '../../shared/maze-game/run.ts';
import type { Round, RoundResult } from '../../shared/protocol/leagues.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { shownName } from '../players/players.ts';
import { attemptIdOf, mazeOf, roundIdOf } from './derived.ts';
import type { Member } from './members.ts';
import { datesOf, isOpen, isRevealed, type Result, type ScoredRound } from './rounds.ts';
import type { LeagueRow } from './store.ts';

/** One member's look at one league. */
export interface Sight {
  db: Db;
  league: LeagueRow;
  members: Member[];
  viewerId: string;
}

type Reacted = Pick<RoundResult, 'reactions' | 'myReaction'>;

const selectNames = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('players as named')
    .select(['id', shownName('named.id').as('username')])
    .where(isAmong(db, 'id', $.ids)),
);

const selectReactions = prepared(
  (db, $: Placeholders<{ leagueId: string; dates: string[]; viewerId: string }>) =>
    db
      .selectFrom('reactions')
      .select(['date', 'to_id', 'reaction', (eb) => eb.fn.countAll<number>().as('count')])
      .select(sql<number>`max(case when from_id = ${$.viewerId} then 1 else 0 end)`.as('mine'))
      .where('league_id', '=', $.leagueId)
      .where(isAmong(db, 'date', $.dates))
      .groupBy(['date', 'to_id', 'reaction']),
);

/** Names the members, and these players, who may have left. */
export async function namesOf({ db, members }: Sight, playerIds: string[]): Promise<(id: string) => string> {
  const names = new Map(members.map(({ id, username }) => [id, username]));
  const ids = [...new Set(playerIds)].filter((id) => !names.has(id));
  if (ids.length > 0) for (const { id, username } of await selectNames(db, { ids })) names.set(id, username);
  return (id) => names.get(id)!;
}

export async function viewRounds(sight: Sight, rounds: ScoredRound[]): Promise<Round[]> {
  const { league, viewerId } = sight;
  const revealed = rounds.filter((round) => round.results.length > 0 && isRevealed(round, viewerId));
  const nameOf = await namesOf(
    sight,
    revealed.flatMap(({ results }) => results.map(({ player_id }) => player_id)),
  );
  const reacted = await reactionsOn(sight, datesOf(revealed));

  const viewResult = (date: string, result: Result): RoundResult => {
    const { player_id, score, run_id, points } = result;
    const username = nameOf(player_id);
    const runId = username === DELETED_NAME ? undefined : run_id;
    return { username, score, runId, points, ...paceOf(result), ...reacted.get(date + player_id) };
  };
  return rounds.map((round) => ({
    id: roundIdOf(league, round.date),
    leagueId: league.id,
    date: round.date,
    rules: RUSH,
    maze: mazeOf(league, round.date),
    opensAt: isoTime(round.opens_at),
    endsAt: isoTime(round.ends_at),
    deadline: isoTime(round.deadline),
    closed: !isOpen(round),
    attemptId: attemptIdOf(league, round.date, viewerId),
    played: round.results.length,
    results: (revealed.includes(round) ? round.results : [])
      .map((result) => viewResult(round.date, result))
      .sort((a, b) => b.score - a.score || (a.username < b.username ? -1 : 1)),
  }));
}

/** By the date and the id of the result's player, joined. */
async function reactionsOn({ db, league, viewerId }: Sight, dates: string[]): Promise<Map<string, Reacted>> {
  const reacted = new Map<string, Reacted>();
  const rows = dates.length > 0 ? await selectReactions(db, { leagueId: league.id, dates, viewerId }) : [];
  for (const { date, to_id, reaction, count, mine } of rows) {
    const known = reacted.get(date + to_id);
    reacted.set(date + to_id, {
      reactions: { ...known?.reactions, [reaction]: count },
      myReaction: mine ? reaction : known?.myReaction,
    });
  }
  return reacted;
}
