// Each route of the API is described once, as data. The server's guards, openapi.json and the types of the
// page's calls all come from here. Browsers import only the types.
import * as v from 'valibot';
import {
  AccountDeletionSchema,
  CredentialsSchema,
  PasswordChangeSchema,
  RegistrationSchema,
} from './accounts.ts';
import type { PathParams } from './addresses.ts';
import { DUEL_ROUTES } from './duel-routes.ts';
import type { ErrorCode } from './errors.ts';
import { ExportSchema } from './export.ts';
import { GETTING_IN_ROUTES } from './getting-in-routes.ts';
import { LEAGUE_ROUTES } from './league-routes.ts';
import { MAX_SYNC_BYTES } from './limits.ts';
import { ChallengeSchema, InviteSchema, LeaderboardSchema, PublicRunSchema, UserSchema } from './objects.ts';
import { PROFILE_ROUTES } from './profiles.ts';
import { SubscriptionSchema } from './push-subscription.ts';
import { SyncReplySchema, SyncRequestSchema } from './sync.ts';
import { MODERATION_ROUTES } from './moderation-routes.ts';

export type Access = 'admin' | 'player' | 'anyone';

export interface Description {
  summary: string;
  access: Access;
  /** Each query parameter's name and meaning. */
  query?: Record<string, string>;
  body?: v.GenericSchema;
  maxBodyBytes?: number;
  /** Without it, and without `stream`, the reply is an empty 204. */
  reply?: v.GenericSchema;
  status?: 201;
  /** The content type of a reply that stays open, which the handler writes itself. */
  stream?: string;
  /** What the handler may throw. The errors of the guards are implied. */
  errors?: ErrorCode[];
}

/** By method and path. A path follows the API's prefix, with `:name` for a parameter. */
export const ROUTES = {
  'POST /auth/register': {
    summary: 'Make an account, and sign in to it',
    access: 'anyone',
    body: RegistrationSchema,
    reply: v.object({ user: UserSchema, recoveryCode: v.string() }),
    status: 201,
    errors: ['registration_closed', 'username_taken', 'rate_limited'],
  },
  'POST /auth/login': {
    summary: 'Sign in',
    access: 'anyone',
    body: CredentialsSchema,
    reply: v.object({ user: UserSchema }),
    errors: ['bad_credentials', 'rate_limited'],
  },
  'GET /auth/session': {
    summary: 'Who is signed in, if anyone',
    access: 'anyone',
    reply: v.object({ user: v.nullable(UserSchema) }),
  },
  'POST /auth/logout': { summary: 'Sign out, and stop push', access: 'anyone' },
  'POST /auth/password': {
    summary: 'Change the password, and end the other logins',
    access: 'player',
    body: PasswordChangeSchema,
    errors: ['bad_credentials', 'rate_limited'],
  },
  ...GETTING_IN_ROUTES,
  'GET /me/export': {
    summary: "All of a player's data",
    access: 'player',
    reply: ExportSchema,
  },
  'DELETE /me': {
    summary: 'Delete the account',
    access: 'player',
    body: AccountDeletionSchema,
    errors: ['bad_credentials', 'rate_limited'],
  },
  'GET /accounts/:id': {
    summary: 'Whether an account was deleted, for a device that is signed out of it',
    access: 'anyone',
    reply: v.object({ deleted: v.boolean() }),
  },
  'POST /sync': {
    summary: 'Send mutations (see the schema `Mutation`), and get what has changed since a cursor',
    access: 'player',
    body: SyncRequestSchema,
    maxBodyBytes: MAX_SYNC_BYTES,
    reply: SyncReplySchema,
    errors: ['wrong_account', 'rate_limited'],
  },
  'GET /events': {
    summary: 'Server-sent pokes. Each message means "sync now", and the first comes at once.',
    access: 'player',
    stream: 'text/event-stream',
  },
  ...PROFILE_ROUTES,
  'GET /runs/:id': {
    summary: 'Any run, with the name of its player',
    access: 'anyone',
    reply: PublicRunSchema,
    errors: ['not_found', 'unauthenticated'],
  },
  'GET /invites/:code': {
    summary: 'Who sent an invitation, and for what stake',
    access: 'anyone',
    reply: InviteSchema,
    errors: ['not_found', 'rate_limited'],
  },
  'POST /invites/:code/claim': {
    summary: "Become an invitation's receiver, without accepting it",
    access: 'player',
    reply: v.object({ challenge: ChallengeSchema }),
    errors: ['not_found', 'rate_limited'],
  },
  ...DUEL_ROUTES,
  ...LEAGUE_ROUTES,
  'GET /leaderboards/:board': {
    summary: "The top of `rating`, `points`, `classic`, `rush` or `daily-<date>`, and one's own entry",
    access: 'anyone',
    query: { active: 'If `true`, `points` leaves out the players who have no settled challenge' },
    reply: LeaderboardSchema,
    errors: ['not_found'],
  },
  ...MODERATION_ROUTES,
  'GET /push-key': {
    summary: 'The application server key to subscribe with, in base64url.',
    access: 'anyone',
    reply: v.object({ publicKey: v.string() }),
  },
  'PUT /push-subscription': {
    summary: "Send this player's pushes to a subscription, for as long as this login lasts.",
    access: 'player',
    body: SubscriptionSchema,
  },
  'DELETE /push-subscription': {
    summary: 'Stop pushes to this login.',
    access: 'player',
  },
  'GET /openapi.json': {
    summary: 'This document',
    access: 'anyone',
    reply: v.record(v.string(), v.unknown()),
  },
} satisfies Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Description>;

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
export type GetRouteName = Extract<RouteName, `GET ${string}`>;

export type BodyOf<Name extends RouteName> = Routes[Name] extends { body: infer Body extends v.GenericSchema }
  ? v.InferOutput<Body>
  : undefined;

export type ReplyOf<Name extends RouteName> = Routes[Name] extends {
  reply: infer Reply extends v.GenericSchema;
}
  ? v.InferOutput<Reply>
  : void;

/** What a caller gives: the parameters of the path and of the query, and `body`. */
type InputOf<Name extends RouteName> = Record<PathParams<Name>, string> &
  (Routes[Name] extends { query: infer Query } ? { [Key in keyof Query]?: string } : unknown) &
  (BodyOf<Name> extends undefined ? unknown : { body: BodyOf<Name> });

/** The input as an argument, which a route that needs none goes without. */
export type ArgumentsOf<Name extends RouteName> =
  object extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>];
