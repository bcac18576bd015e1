import { playerOf } from './api-player.ts';
import { PASSWORD, type World } from './world.ts';

export const NEW_PASSWORD = 'battery staple';

/** A refusal's reason, or else the status. */
export const outcomeOf = ({ status, body }) => body?.error?.reason ?? status;

/** The player whom a reply has signed in. */
export const signedInBy = (world: World, { body, headers }) =>
  playerOf(world.call, body.user, headers.get('set-cookie').split(';')[0]);

export const isSignedIn = async (player) => (await player.call('GET', '/auth/session')).body.user !== null;

export const register = (world: World, username: string, fields = {}) =>
  world.call('POST', '/auth/register', { username, password: PASSWORD, ...fields });

export const recover = (world: World, recoveryCode: string, fields = {}) =>
  world.call('POST', '/auth/recover', {
    username: 'Ann',
    recoveryCode,
    newPassword: NEW_PASSWORD,
    ...fields,
  });

export const link = (world: World, code: string, username = 'Ann') =>
  world.call('POST', '/auth/link', { username, code });

export const linkCodeOf = async (player) => (await player.call('POST', '/auth/link-code')).body.code;
