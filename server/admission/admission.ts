// Who may register.
import { ApiError } from '../core/api-error.ts';
import type { Services, Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { guessCode } from '../invites/guesses.ts';
import { isOpenInvitation } from '../challenges/open-invitations.ts';
import { usesOfHostInvitation } from './host-invitations.ts';
import { MAX_MEMBERS } from '../../shared/leagues/limits.ts';
import { findDuelByCode } from '../invites/duel-invites.ts';
import { isOnOffer } from '../invites/invites.ts';
import { isLiveLeagueCode } from '../leagues/invites.ts';

/** How many accounts a code may make in all, if it is live. A link that one friend can claim makes one. */
async function allowanceOf(db: Db, code: string, now: number): Promise<number> {
  if (await isOpenInvitation(db, 'code', code, now)) return 1;
  const duel = await findDuelByCode(db, code);
  if (duel && (await isOnOffer(db, duel, now))) return 1;
  if (await isLiveLeagueCode(db, code)) return MAX_MEMBERS;
  return (await usesOfHostInvitation(db, code, now)) ?? 0;
}

/** Refuses whoever may not register. Returns the code that `countAdmission` must count, if one is needed. */
export async function checkAdmission(
  services: Services,
  address: string,
  typedCode = '',
): Promise<string | undefined> {
  const {
    options,
    database: { db },
  } = services;
  if (options.registration === 'open') return undefined;
  if (options.registration === 'closed') throw new ApiError('registration_closed', 'registration_closed');
  if (typedCode.trim() === '') throw new ApiError('registration_closed', 'invitation_needed');

  async function ifUsable(code: string): Promise<string | undefined> {
    const made = await db
      .selectFrom('admissions')
      .select('accounts')
      .where('code', '=', code)
      .executeTakeFirst();
    return (made?.accounts ?? 0) < (await allowanceOf(db, code, services.now())) ? code : undefined;
  }
  return guessCode(services, { address }, typedCode, ifUsable).catch((error: unknown) => {
    throw error instanceof ApiError && error.code === 'not_found' ? unusableCode() : error;
  });
}

/** In the transaction that makes the account, so that a refused name uses nothing up. Rivals queue on the row. */
export async function countAdmission({ trx, now }: Write, code: string): Promise<void> {
  const { accounts } = await trx
    .insertInto('admissions')
    .values({ code, accounts: 1 })
    .onConflict((conflict) =>
      conflict.column('code').doUpdateSet((row) => ({ accounts: row('admissions.accounts', '+', 1) })),
    )
    .returning('accounts')
    .executeTakeFirstOrThrow();
  if (accounts > (await allowanceOf(trx, code, now))) throw unusableCode();
}

function unusableCode(): ApiError {
  return new ApiError('registration_closed', 'no_such_code');
}
