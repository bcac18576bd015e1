// What a guest may ask of a private server. A route is closed unless it is named here.
import type { RouteName } from '../../shared/protocol/routes.ts';
import { ApiError } from '../core/api-error.ts';

const OPEN_TO_GUESTS: string[] = [
  'POST /auth/register',
  'POST /auth/login',
  'POST /auth/logout',
  'POST /auth/recover',
  'POST /auth/link',
  'GET /auth/session',
  'GET /accounts/:id',
  'GET /server',
  'GET /push-key',
  'GET /openapi.json',
  // Its handler shows a guest only the run of an open invitation.
  'GET /runs/:id',
] satisfies RouteName[];

/** Whoever has the code in such a path was invited to see what is there. */
export const takesCode = (path: string): boolean => path.split('/').includes(':code');

export function isOpenToGuests({ method, path }: { method: string; path: string }): boolean {
  return takesCode(path) || OPEN_TO_GUESTS.includes(`${method} ${path}`);
}

export function playersOnly(): ApiError {
  return new ApiError('unauthenticated', 'private_server');
}
