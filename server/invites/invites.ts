import { parseInviteCode } from '../../shared/protocol/names.ts';
import type { Challenge, Invite } from '../../shared/protocol/objects.ts';
import { type ChallengeRow, findChallenge, lockChallenge, saveChallenge } from '../challenges/store.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import { ApiError, signedOut } from '../core/api-error.ts';
import { limitMisses } from '../http/strikes.ts';
import { hasBlocked } from '../challenges/blocks.ts';
import { isActive } from '../players/players.ts';
import { newId, type Services, transact } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';

const MISS_LIMIT = { max: 10, windowMs: MINUTE_MS };

/** Misses are counted for the player if there is one, since a household shares its address. */
interface Visitor {
  address: string;
  playerId?: string;
}

export function viewInvite(services: Services, visitor: Visitor, typedCode: string): Promise<Invite> {
  const { db } = services.database;
  return guessCode(services, visitor, typedCode, async (code) => {
    const challenge = await findChallenge(db, 'code', code);
    if (!challenge || !(await isOnOffer(db, challenge, services.now(), visitor.playerId))) return undefined;
    const [{ from, stake, rules, maze, runId }] = await viewChallenges(db, challenge.sender_id, [
      challenge.id,
    ]);
    return { from, stake, rules, maze, runId };
  });
}

/** Makes the visitor the receiver, who has yet to accept. A claim can be repeated. */
export function claimInvite(
  services: Services,
  visitor: Required<Visitor>,
  typedCode: string,
): Promise<Challenge> {
  const { playerId } = visitor;
  return guessCode(services, visitor, typedCode, (code) =>
    transact(services, async (write) => {
      const { trx, now } = write;
      const seen = await findChallenge(trx, 'code', code);
      const challenge = seen && (await lockChallenge(trx, seen, playerId));
      if (!challenge || !(await isOnOffer(trx, challenge, now, playerId))) return undefined;
      if (challenge.sender_id === playerId) {
        throw new ApiError('forbidden', 'own_invitation');
      }
      if (challenge.receiver_id === null) {
        if (!(await isActive(trx, playerId))) throw signedOut();
        const claimed = { ...challenge, receiver_id: playerId, attempt_id: newId(write) };
        await saveChallenge(write, claimed, { receiver: 'received' });
      }
      return (await viewChallenges(trx, playerId, [challenge.id]))[0];
    }),
  );
}

/** Unknown and unavailable codes get the same answer, which gives away neither a code nor a block. */
async function guessCode<Found>(
  services: Services,
  { address, playerId }: Visitor,
  typedCode: string,
  lookUp: (code: string) => Promise<Found | undefined>,
): Promise<Found> {
  const code = parseInviteCode(typedCode);
  const limit = { key: `invitation for ${playerId ?? address}`, ...MISS_LIMIT };
  const found = await limitMisses(services, 'too_many_codes', [limit], async () =>
    code ? lookUp(code) : undefined,
  );
  if (!found) throw new ApiError('not_found', 'no_such_code');
  return found;
}

async function isOnOffer(db: Db, challenge: ChallengeRow, now: number, playerId?: string): Promise<boolean> {
  const { sender_id, receiver_id, run_id, state, deadline } = challenge;
  if (receiver_id !== null) return receiver_id === playerId;
  if (state !== 'open' || now >= deadline || !(await isActive(db, sender_id))) return false;
  if (playerId === undefined) return true;
  if ((await hasBlocked(db, sender_id, playerId)) || (await hasBlocked(db, playerId, sender_id))) {
    return false;
  }

  const sentBefore = db
    .selectFrom('challenges')
    .select('id')
    .where('run_id', '=', run_id)
    .where('receiver_id', '=', playerId);
  return (await sentBefore.executeTakeFirst()) === undefined;
}
