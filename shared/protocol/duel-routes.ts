import * as v from 'valibot';
import { DuelInviteSchema, DuelSchema } from './duels.ts';
import type { Description } from './routes.ts';

export const DUEL_ROUTES = {
  'GET /duel-invites/:code': {
    summary: "Who opened a duel's link. It shows no score, run or maze",
    access: 'anyone',
    reply: DuelInviteSchema,
    errors: ['not_found', 'rate_limited'],
  },
  'POST /duel-invites/:code/claim': {
    summary: "Become the receiver of a duel's link, without accepting it",
    access: 'player',
    reply: v.object({ duel: DuelSchema }),
    errors: ['not_found', 'rate_limited'],
  },
} satisfies Record<string, Description>;
