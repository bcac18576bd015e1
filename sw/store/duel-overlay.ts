// What duels will probably be once the server has applied the outbox.
import type { ChallengeAction } from '../../shared/challenges/states.ts';
import { DUEL_DEADLINE_MS, duelTerms } from '../../shared/duels/terms.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { KnownDuel } from './duel-result.ts';
import { move, type Overlay } from './overlay.ts';
import type { OutboxEntry } from './schema.ts';

type Opening = MutationOf<'duel.open'>;

export async function duelOf({ tx, owner, duels }: Overlay, id: string): Promise<KnownDuel | undefined> {
  return duels.get(id) ?? (await tx.objectStore('duels').get([owner, id]))?.value;
}

export const openDuel = (overlay: Overlay, opening: Opening, queuedAt: string): Promise<void> =>
  addDuel(overlay, opening, queuedAt, { pending: true });

/** A duel that the server refused stays in sight, since its attempt may be under way, or over. */
export const keepRefusedDuel = (overlay: Overlay, opening: Opening, entry: OutboxEntry): Promise<void> =>
  addDuel(overlay, opening, entry.queuedAt, { refusal: { ...entry.rejection!, mutationId: opening.id } });

async function addDuel(
  overlay: Overlay,
  opening: Opening,
  createdAt: string,
  standing: Pick<KnownDuel, 'pending' | 'refusal'>,
): Promise<void> {
  const { duelId: id, attemptId, to, relaxed = false } = opening;
  if (await duelOf(overlay, id)) return;
  const unratedReason = whyUnrated(opening);
  const deadline = new Date(Date.parse(createdAt) + DUEL_DEADLINE_MS).toISOString();
  const terms = {
    ...duelTerms(id),
    rated: !unratedReason,
    unratedReason,
    relaxed,
    createdAt,
    deadline,
  } as const;
  overlay.duels.set(id, {
    id,
    from: overlay.profile.username,
    to,
    attemptId,
    state: 'open',
    ...terms,
    ...standing,
  });
}

function whyUnrated({ to, rated, relaxed }: Opening): KnownDuel['unratedReason'] {
  if (relaxed) return 'relaxed';
  if (to === null) return 'link';
  return rated === false ? 'asked' : undefined;
}

export const actOnDuel =
  (action: ChallengeAction) =>
  async (overlay: Overlay, { duelId }: { duelId: string }, at: string): Promise<void> => {
    const duel = await duelOf(overlay, duelId);
    if (duel) move(overlay, overlay.duels, duel, action, at);
  };
