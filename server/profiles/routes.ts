import { MAX_NAMES_LOOKED_UP } from '../../shared/protocol/display-names.ts';
import { USERNAME_PATTERN } from '../../shared/protocol/names.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { findDisplayNames } from '../players/display-names.ts';
import { findPlayer } from '../players/players.ts';
import { searchNames, searchUsernames } from './search.ts';
import { viewPlayer } from './view.ts';

const search = route('GET /players', async ({ services: { database }, context }) => {
  const { q = '', name } = context.req.query();
  return { players: await (name ? searchNames(database.db, name) : searchUsernames(database.db, q)) };
});

const profile = route('GET /players/:username', async ({ services: { database }, context, login }) => {
  const player = await findPlayer(database.db, context.req.param('username')!);
  if (player?.status !== 'active') throw new ApiError('not_found', 'no_such_player');
  return viewPlayer(database.db, player, login?.playerId);
});

const displayNames = route('GET /display-names', async ({ services: { database }, context }) => {
  const typed = (context.req.query('of') ?? '').split(',');
  if (typed.length > MAX_NAMES_LOOKED_UP) {
    throw new ApiError('invalid_request', 'too_many_names', { max: MAX_NAMES_LOOKED_UP });
  }
  const usernames = typed.filter((name) => USERNAME_PATTERN.test(name.trim()));
  return { players: await findDisplayNames(database.db, usernames) };
});

export function profileRoutes(): Route[] {
  return [search, profile, displayNames];
}
