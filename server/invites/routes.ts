import { type Route, route } from '../http/route.ts';
import { claimDuelInvite, viewDuelInvite } from './duel-invites.ts';
import { codeOf, visitorOf } from './guesses.ts';
import { claimInvite, viewInvite } from './invites.ts';

const view = route('GET /invites/:code', (call) => viewInvite(call.services, visitorOf(call), codeOf(call)));

const claim = route('POST /invites/:code/claim', async (call) => ({
  challenge: await claimInvite(call.services, visitorOf(call), codeOf(call)),
}));

const viewDuel = route('GET /duel-invites/:code', (call) =>
  viewDuelInvite(call.services, visitorOf(call), codeOf(call)),
);

const claimDuel = route('POST /duel-invites/:code/claim', async (call) => ({
  duel: await claimDuelInvite(call.services, visitorOf(call), codeOf(call)),
}));

export function inviteRoutes(): Route[] {
  return [view, claim, viewDuel, claimDuel];
}
