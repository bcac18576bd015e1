import * as v from 'valibot';
import { usernameKey } from '../../shared/protocol/names.ts';
import { OwnProfileSchema } from '../../shared/protocol/objects.ts';
import { prepared } from '../database/prepared.ts';
import { ApiError } from '../core/api-error.ts';
import { type Route, route } from '../http/route.ts';
import { readHead } from '../feed/head.ts';
import { findPlayer } from './players.ts';

const MAX_MATCHES = 10;
const PREFIX_PATTERN = /^\w{1,20}$/;

/** A range and not `like`, so that the index serves it and an underscore is no wildcard. */
const selectNamesBetween = prepared((db, $: { first: string; last: string }) =>
  db
    .selectFrom('players')
    .select('username')
    .where('username_key', '>=', $.first)
    .where('username_key', '<', $.last)
    .where('status', '=', 'active')
    .orderBy('username_key')
    .limit(MAX_MATCHES),
);

const search = route(
  {
    method: 'GET',
    path: '/players',
    summary: 'Find players by the start of their name',
    access: 'anyone',
    query: { q: 'The start of a username, in any case' },
    reply: v.object({ players: v.array(v.object({ username: v.string() })) }),
  },
  async ({ services, context }) => {
    const prefix = usernameKey(context.req.query('q') ?? '');
    if (!PREFIX_PATTERN.test(prefix)) return { players: [] };
    return { players: await selectNamesBetween(services.database.db, { first: prefix, last: `${prefix}~` }) };
  },
);

const profile = route(
  {
    method: 'GET',
    path: '/players/:username',
    summary: "A player's profile. One's own adds `blocked`",
    access: 'anyone',
    reply: v.partial(OwnProfileSchema, ['blocked']),
    errors: ['not_found'],
  },
  async ({ services: { database }, context, login }) => {
    const player = await findPlayer(database.db, context.req.param('username')!);
    if (player?.status !== 'active') throw new ApiError('not_found', 'No player has that name.');
    const { blocked, ...publicProfile } = (await readHead(database.db, player.id)).profile;
    return player.id === login?.playerId ? { ...publicProfile, blocked } : publicProfile;
  },
);

export function playerRoutes(): Route[] {
  return [search, profile];
}
