import * as v from 'valibot';
import { LeagueInviteSchema, LeagueSchema, PastSeasonSchema, SeasonSummarySchema } from './leagues.ts';
import type { Description } from './routes.ts';

export const LEAGUE_ROUTES = {
  'GET /league-invites/:code': {
    summary: "A league's name, its owner and how many members it has",
    access: 'anyone',
    reply: LeagueInviteSchema,
    errors: ['not_found', 'rate_limited'],
  },
  'POST /league-invites/:code/join': {
    summary: 'Join a league. It can be repeated',
    access: 'player',
    reply: v.object({ league: LeagueSchema }),
    errors: ['not_found', 'forbidden', 'rate_limited'],
  },
  'GET /leagues/:id/seasons': {
    summary: "The trophies of a league's final seasons, newest first, for a member",
    access: 'player',
    reply: v.object({ seasons: v.array(SeasonSummarySchema) }),
    errors: ['not_found'],
  },
  'GET /leagues/:id/seasons/:number': {
    summary: 'A past season with its table, for a member',
    access: 'player',
    reply: PastSeasonSchema,
    errors: ['not_found'],
  },
} satisfies Record<string, Description>;
