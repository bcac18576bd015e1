// What only a league's owner may do.
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { drawCode } from '../core/codes.ts';
import { APPLIED, rejected } from '../core/verdict.ts';
import { lockPlayerNamed } from '../players/players.ts';
import { closeLeague } from './closing.ts';
import { findMembership, isMember } from './members.ts';
import { type Apply, asMember, carryOn, type Change, handedTo } from './membership.ts';
import { vacateSeat } from './seats.ts';
import { publishLeague } from './store.ts';

function asOwner<Fields extends { leagueId: string }>(change: Change<Fields>): Apply<Fields> {
  return asMember(async (write, league, mutation, playerId) =>
    league.owner_id === playerId
      ? change(write, league, mutation, playerId)
      : rejected('not_allowed', 'owner_only'),
  );
}

export const renameLeague = asOwner<MutationOf<'league.rename'>>(async (write, league, { name }) => {
  await publishLeague(write, { ...league, name });
  return APPLIED;
});

export const renewLink = asOwner(async (write, league) => {
  await publishLeague(write, { ...league, code: drawCode(write) });
  return APPLIED;
});

/** One who has just left is barred all the same, or leaving would be a way to dodge it. */
export const removeMember = asOwner<MutationOf<'league.remove'>>(async (write, league, { username }) => {
  const player = await lockPlayerNamed(write.trx, username);
  if (!player || player.status === 'deleted' || !(await findMembership(write.trx, league.id, player.id))) {
    return rejected('unknown_player', 'not_a_member');
  }
  if (player.id === league.owner_id) return rejected('not_allowed', 'self_removal');
  await write.trx
    .updateTable('league_members')
    .set({ barred_code: league.code })
    .where('league_id', '=', league.id)
    .where('player_id', '=', player.id)
    .execute();
  if (await isMember(write.trx, league.id, player.id)) {
    await vacateSeat(write, league, player.id, 'removed');
    await carryOn(write, league);
  }
  return APPLIED;
});

export const transferLeague = asOwner<MutationOf<'league.transfer'>>(async (write, league, { username }) => {
  const player = await lockPlayerNamed(write.trx, username);
  if (player?.status !== 'active' || !(await isMember(write.trx, league.id, player.id))) {
    return rejected('unknown_player', 'not_a_member');
  }
  if (player.id !== league.owner_id) await publishLeague(write, await handedTo(write, league, player.id));
  return APPLIED;
});

export const closeOwnLeague = asOwner(async (write, league) => {
  await closeLeague(write, league);
  return APPLIED;
});
