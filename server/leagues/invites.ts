import { MAX_LEAGUES_PER_PLAYER, MAX_MEMBERS } from '../../shared/leagues/limits.ts';
import type { League, LeagueInvite } from '../../shared/protocol/leagues.ts';
import { areAtOdds } from '../challenges/blocks.ts';
import { ApiError, signedOut } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { guessCode, noSuchCode, type Visitor } from '../invites/guesses.ts';
import { isActive } from '../players/players.ts';
import { countSeats, findMembership, isMember, membersOf } from './members.ts';
import { carryOn } from './membership.ts';
import { takeSeat } from './seats.ts';
import { findByCode, findLeague, type LeagueRow } from './store.ts';
import { lockAndTurn, stirred } from './turn.ts';
import { sightOf, viewLeague } from './view.ts';

/** Whether a newcomer could join by this code. */
export async function isLiveLeagueCode(db: Db, code: string): Promise<boolean> {
  const league = await findByCode(db, code);
  if (!league || !(await isOnOffer(db, league))) return false;
  return (await countSeats(db, 'league_id', league.id)) < MAX_MEMBERS;
}

/** Unknown and unavailable codes get the same answer, so that a block cannot be told from a renewed link. */
export async function viewLeagueInvite(
  services: Services,
  visitor: Visitor,
  typedCode: string,
): Promise<LeagueInvite> {
  const { db } = services.database;
  const league = await guessLeague(services, visitor, typedCode);
  const members = await membersOf(db, league.id);
  const owner = members.find(({ id }) => id === league.owner_id);
  if (!owner || !(await isOnOffer(db, league, visitor.playerId))) throw noSuchCode();
  const leagueId = members.some(({ id }) => id === visitor.playerId) ? league.id : undefined;
  return { name: league.name, owner: owner.username, members: members.length, leagueId };
}

/** It can be repeated, so a reply that is lost costs nothing. */
export async function joinLeague(
  services: Services,
  visitor: Visitor & { playerId: string },
  typedCode: string,
): Promise<League> {
  const { playerId } = visitor;
  const seen = await guessLeague(services, visitor, typedCode);
  return transact(services, async (write) => {
    const { trx } = write;
    const league = (await lockAndTurn(write, seen.id))!;
    await lockPlayers(trx, [playerId]);
    if (!(await isActive(trx, playerId))) throw signedOut();
    if (league.code !== seen.code || !(await isOnOffer(trx, league, playerId))) throw noSuchCode();
    if (!(await isMember(trx, league.id, playerId))) {
      await requireRoom(trx, league.id, playerId);
      await takeSeat(write, league, playerId);
      await carryOn(write, stirred(league));
    }
    return (await viewLeague(await sightOf(trx, (await findLeague(trx, league.id))!, playerId))).league;
  });
}

function guessLeague(services: Services, visitor: Visitor, typedCode: string): Promise<LeagueRow> {
  return guessCode(services, visitor, typedCode, (code) => findByCode(services.database.db, code), 'league');
}

async function isOnOffer(db: Db, league: LeagueRow, playerId?: string): Promise<boolean> {
  if (!(await isActive(db, league.owner_id)) || !(await isMember(db, league.id, league.owner_id)))
    return false;
  if (playerId === undefined) return true;
  const membership = await findMembership(db, league.id, playerId);
  if (membership?.state === 'member') return true;
  return membership?.barred_code !== league.code && !(await areAtOdds(db, league.owner_id, playerId));
}

async function requireRoom(db: Db, leagueId: string, playerId: string): Promise<void> {
  if ((await countSeats(db, 'league_id', leagueId)) >= MAX_MEMBERS) {
    throw new ApiError('forbidden', 'league_full', { max: MAX_MEMBERS });
  }
  if ((await countSeats(db, 'player_id', playerId)) >= MAX_LEAGUES_PER_PLAYER) {
    throw new ApiError('forbidden', 'too_many_leagues', { max: MAX_LEAGUES_PER_PLAYER });
  }
}
