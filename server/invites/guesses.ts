// Limits the guessing of codes. Only a code that was never issued counts, so a link that is good or
// merely used locks nobody out, however many open it from one address. Nor does it cost a write.
import { parseInviteCode } from '../../shared/protocol/names.ts';
import { MINUTE_MS } from '../base/time.ts';
import { ApiError } from '../core/api-error.ts';
import type { Services } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { createQueues } from '../http/queues.ts';
import { addStrike, type Limit, refuseIfSpent } from '../http/strikes.ts';

const MISS_LIMIT = { max: 10, windowMs: MINUTE_MS };
const MAX_WAITING = 1000;

/** A visitor's guesses are judged one at a time, so that a burst cannot slip past the limit together. */
const enqueue = createQueues(MAX_WAITING);

const TABLES_WITH_CODES = ['challenges', 'duels', 'leagues', 'host_invitations'] as const;

/** Misses are counted for the player if there is one, since a household shares its address. */
export interface Visitor {
  address: string;
  playerId?: string;
  /** Opening a link asks twice, for the page and then from the app, so the page's misses are counted apart. */
  isPreview?: boolean;
}

export function visitorOf(call: Call<'player'>): Visitor & { playerId: string };
export function visitorOf(call: Call): Visitor;
export function visitorOf({ services, context, login }: Call): Visitor {
  return { address: clientAddress(context, services.options), playerId: login?.playerId };
}

export const codeOf = ({ context }: Call): string => context.req.param('code')!;

export function noSuchCode(): ApiError {
  return new ApiError('not_found', 'no_such_code');
}

/**
 * What a typed code stands for. The app tries one code as each kind in turn, so each kind has a count of its
 * own, and a code of another kind is no miss.
 */
export function guessCode<Found>(
  services: Services,
  { address, playerId, isPreview }: Visitor,
  typedCode: string,
  lookUp: (code: string) => Promise<Found | undefined>,
  kind: 'invitation' | 'duel' | 'league' = 'invitation',
): Promise<Found> {
  const guesser = playerId ?? address;
  const [inApp, inPreview]: Limit[] = [kind, 'preview'].map((counted) => ({
    key: `${counted} for ${guesser}`,
    ...MISS_LIMIT,
  }));

  async function judge(): Promise<Found> {
    await refuseIfSpent(services, 'too_many_codes', [inApp, inPreview]);
    const code = parseInviteCode(typedCode);
    const found = code && (await lookUp(code));
    if (found) return found;
    if (code && (await wasIssued(services.database.db, code))) throw noSuchCode();
    await addStrike(services, 'too_many_codes', [isPreview ? inPreview : inApp]).catch((err) => {
      if (err instanceof ApiError) throw err;
      services.log.error({ err }, 'counting a wrong code failed');
    });
    throw noSuchCode();
  }
  return services.options.rateLimit ? enqueue(guesser, judge) : judge();
}

async function wasIssued(db: Db, code: string): Promise<boolean> {
  const holders = TABLES_WITH_CODES.map((table) =>
    db.selectFrom(table).select('code').where('code', '=', code),
  );
  return (await holders.reduce((all, more) => all.unionAll(more)).execute()).length > 0;
}
