import { usernameKey } from '../../shared/protocol/names.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { readHead } from '../feed/head.ts';
import { findPlayer } from './players.ts';

const MAX_MATCHES = 10;
const PREFIX_PATTERN = /^\w{1,20}$/;

/** A range and not `like`, so that the index serves it and an underscore is no wildcard. */
const selectNamesBetween = prepared((db, $: Placeholders<{ first: string; last: string }>) =>
  db
    .selectFrom('players')
    .select('username')
    .where('username_key', '>=', $.first)
    .where('username_key', '<', $.last)
    .where('status', '=', 'active')
    .orderBy('username_key')
    .limit(MAX_MATCHES),
);

const search = route('GET /players', async ({ services, context }) => {
  const prefix = usernameKey(context.req.query('q') ?? '');
  if (!PREFIX_PATTERN.test(prefix)) return { players: [] };
  return { players: await selectNamesBetween(services.database.db, { first: prefix, last: `${prefix}~` }) };
});

const profile = route('GET /players/:username', async ({ services: { database }, context, login }) => {
  const player = await findPlayer(database.db, context.req.param('username')!);
  if (player?.status !== 'active') throw new ApiError('not_found', 'no_such_player');
  const { blocked, ...publicProfile } = (await readHead(database.db, player.id)).profile;
  return player.id === login?.playerId ? { ...publicProfile, blocked } : publicProfile;
});

export function playerRoutes(): Route[] {
  return [search, profile];
}
