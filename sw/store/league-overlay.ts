// What a league and its rounds will probably be once the server has applied the outbox. Nothing here is stored.
import { dateIn } from '../../shared/leagues/days.ts';
import { seasonNumbered } from '../../shared/leagues/seasons.ts';
import { tableOf } from '../../shared/leagues/table.ts';
import type { League, Round, RoundResult } from '../../shared/protocol/leagues.ts';
import type { Mutation, MutationOf } from '../../shared/protocol/mutations.ts';
import type { Mirror } from './mirror-reading.ts';

type LeagueMutation = Extract<Mutation, { leagueId: string; type: `league.${string}` }>;

export interface KnownLeague extends Omit<League, 'code'> {
  /** Absent while the server has yet to make the league, or to renew its link. */
  code?: string;
  /** It was created here, and the server has yet to answer. */
  pending?: true;
}

const isAboutLeague = (mutation: Mutation): mutation is LeagueMutation => mutation.type.startsWith('league.');

/** In order. */
export function waitingChanges({ entries }: Mirror): { mutation: LeagueMutation; queuedAt: string }[] {
  return entries.flatMap(({ mutation, queuedAt, rejection }) =>
    !rejection && isAboutLeague(mutation) ? { mutation, queuedAt } : [],
  );
}

/** Undefined if there is none, or if the player is leaving it. */
export function foreseeLeague(mirror: Mirror, id: string, stored?: KnownLeague): KnownLeague | undefined {
  let league = stored;
  for (const { mutation, queuedAt } of waitingChanges(mirror)) {
    if (mutation.leagueId !== id) continue;
    if (mutation.type === 'league.create') league ??= found(mutation, mirror.profile.username, queuedAt);
    else league &&= change(league, mutation, mirror.profile.username);
  }
  return league;
}

function found(mutation: MutationOf<'league.create'>, me: string, at: string): KnownLeague {
  const { leagueId: id, name, timeZone, seasonDays, relaxed = false } = mutation;
  const calendar = { firstDate: dateIn(timeZone, Date.parse(at)), seasonDays };
  const table = tableOf([{ username: me, days: Array<null>(seasonDays).fill(null) }], seasonDays);
  const seasons = { season: seasonNumbered(calendar, 1), table, lastSeason: null };
  const people = { owner: me, members: [me], muted: false };
  return { id, name, timeZone, relaxed, ...calendar, ...people, ...seasons, pending: true };
}

function change(league: KnownLeague, mutation: LeagueMutation, me: string): KnownLeague | undefined {
  if (mutation.type === 'league.leave') return undefined;
  if (mutation.type === 'league.mute') return { ...league, muted: mutation.muted };
  if (league.owner !== me) return league;
  switch (mutation.type) {
    case 'league.close':
      return undefined;
    case 'league.rename':
      return { ...league, name: mutation.name };
    case 'league.renew':
      return { ...league, code: undefined };
    case 'league.transfer':
      return { ...league, owner: mutation.username };
    case 'league.remove':
      // The table waits for the server, which alone can count the points again.
      return { ...league, members: league.members.filter((name) => name !== mutation.username) };
    default:
      return league;
  }
}

export function foreseeRound(mirror: Mirror, round: Round): Round {
  let { results } = round;
  for (const { mutation } of waitingChanges(mirror)) {
    if (mutation.type !== 'league.react' || mutation.roundId !== round.id) continue;
    results = results.map((result) =>
      result.username === mutation.username ? react(result, mutation) : result,
    );
  }
  return { ...round, results };
}

function react(result: RoundResult, { reaction }: MutationOf<'league.react'>): RoundResult {
  const reactions = { ...result.reactions };
  if (result.myReaction) reactions[result.myReaction] = (reactions[result.myReaction] ?? 1) - 1;
  if (reaction) reactions[reaction] = (reactions[reaction] ?? 0) + 1;
  return { ...result, reactions, myReaction: reaction ?? undefined };
}
