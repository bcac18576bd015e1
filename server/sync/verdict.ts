import type { DeferralCode, RejectionCode } from '../../shared/protocol/errors.ts';
import { USERNAME_PATTERN, USERNAME_RULE } from '../../shared/protocol/names.ts';
import type { Player } from '../players/players.ts';

/** The last word on a mutation, which its receipt keeps. */
export type Verdict =
  | { status: 'applied'; notice?: 'challenge_closed' }
  | { status: 'rejected'; error: { code: RejectionCode; message: string } };

/** No verdict yet: the device keeps the mutation, and sends it again. */
export interface Deferral {
  status: 'deferred';
  error: { code: DeferralCode; message: string };
}

export const APPLIED: Verdict = { status: 'applied' };

export function rejected(code: RejectionCode, message: string): Verdict {
  return { status: 'rejected', error: { code, message } };
}

export function deferred(code: DeferralCode, message: string): Deferral {
  return { status: 'deferred', error: { code, message } };
}

/** `former` is the deleted or disabled player who had the name, if there was one. */
export function unknownPlayer(typed: string, former?: Player): Verdict {
  const name = typed.trim();
  if (former) return rejected('unknown_player', `${former.username} no longer plays here.`);
  if (USERNAME_PATTERN.test(name)) return rejected('unknown_player', `No player is called ${name}.`);
  return rejected('unknown_player', `No player has that name. ${USERNAME_RULE}`);
}
