import { clientAddress } from '../http/client.ts';
import { type Route, route } from '../http/route.ts';
import { claimDuelInvite, viewDuelInvite } from './duel-invites.ts';
import { claimInvite, viewInvite } from './invites.ts';

const view = route('GET /invites/:code', ({ services, context, login }) => {
  const visitor = { address: clientAddress(context, services.options), playerId: login?.playerId };
  return viewInvite(services, visitor, context.req.param('code')!);
});

const claim = route('POST /invites/:code/claim', async ({ services, context, login }) => {
  const visitor = { address: clientAddress(context, services.options), playerId: login.playerId };
  return { challenge: await claimInvite(services, visitor, context.req.param('code')!) };
});

const viewDuel = route('GET /duel-invites/:code', ({ services, context, login }) => {
  const visitor = { address: clientAddress(context, services.options), playerId: login?.playerId };
  return viewDuelInvite(services, visitor, context.req.param('code')!);
});

const claimDuel = route('POST /duel-invites/:code/claim', async ({ services, context, login }) => {
  const visitor = { address: clientAddress(context, services.options), playerId: login.playerId };
  return { duel: await claimDuelInvite(services, visitor, context.req.param('code')!) };
});

export function inviteRoutes(): Route[] {
  return [view, claim, viewDuel, claimDuel];
}
