// What challenges will probably be once the server has applied the outbox.
import { DEADLINE_MS } from '../../shared/challenges/deadlines.ts';
import type { ChallengeAction } from '../../shared/challenges/states.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { move, type Overlay } from './overlay.ts';
import type { KnownChallenge } from './result.ts';

export async function challengeOf(overlay: Overlay, id: string): Promise<KnownChallenge | undefined> {
  const { tx, owner, challenges } = overlay;
  return challenges.get(id) ?? (await tx.objectStore('challenges').get([owner, id]))?.value;
}

export async function sendChallenge(
  overlay: Overlay,
  { challengeId: id, runId, stake, to }: MutationOf<'challenge.send'>,
  createdAt: string,
): Promise<void> {
  const { tx, owner, profile, challenges } = overlay;
  const [own, known] = await Promise.all([
    tx.objectStore('runs').get([owner, runId]),
    challengeOf(overlay, id),
  ]);
  if (!own || known || own.run.score !== (stake ?? own.run.score)) return;
  const { rules, maze, score } = own.run;
  const terms = { id, from: profile.username, to, runId, rules, maze, stake: score };
  const deadline = new Date(Date.parse(createdAt) + DEADLINE_MS).toISOString();
  challenges.set(id, { ...terms, state: 'open', createdAt, deadline, pending: true });
  profile.challengesSent++;
}

export const actOnChallenge =
  (action: ChallengeAction) =>
  async (overlay: Overlay, { challengeId }: { challengeId: string }, at: string): Promise<void> => {
    const challenge = await challengeOf(overlay, challengeId);
    if (challenge) move(overlay, overlay.challenges, challenge, action, at);
  };
