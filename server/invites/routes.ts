import * as v from 'valibot';
import { ChallengeSchema, InviteSchema } from '../../shared/protocol/objects.ts';
import { clientAddress } from '../http/client.ts';
import { type Route, route } from '../http/route.ts';
import { claimInvite, viewInvite } from './invites.ts';

const view = route(
  {
    method: 'GET',
    path: '/invites/:code',
    summary: 'Who sent an invitation, and for what stake',
    access: 'anyone',
    reply: InviteSchema,
    errors: ['not_found', 'rate_limited'],
  },
  ({ services, context, login }) => {
    const visitor = { address: clientAddress(context, services.options), playerId: login?.playerId };
    return viewInvite(services, visitor, context.req.param('code')!);
  },
);

const claim = route(
  {
    method: 'POST',
    path: '/invites/:code/claim',
    summary: "Become an invitation's receiver, without accepting it",
    access: 'player',
    reply: v.object({ challenge: ChallengeSchema }),
    errors: ['not_found', 'rate_limited'],
  },
  async ({ services, context, login }) => {
    const visitor = { address: clientAddress(context, services.options), playerId: login.playerId };
    return { challenge: await claimInvite(services, visitor, context.req.param('code')!) };
  },
);

export function inviteRoutes(): Route[] {
  return [view, claim];
}
