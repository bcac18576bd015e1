import { isLive } from '../../shared/challenges/states.ts';
import type { Challenge, NotificationKind } from '../../shared/protocol/objects.ts';
import type { Reader, Words } from './reader.ts';

/** Nothing if the news has been overtaken. */
export function describeChallenge(
  reader: Reader,
  kind: NotificationKind,
  challenge: Challenge,
): Words | undefined {
  const { say, PUSH } = reader.voice;
  const { to, state, stake: count } = challenge;
  const from = reader.name(challenge.from);
  if (kind === 'received' && state === 'open') {
    return { title: say(PUSH.challenged, { from }), body: say(PUSH.scoreToTake, { count }) };
  }
  if (kind === 'reminder' && isLive(state)) {
    return {
      title: to ? say(PUSH.challengeRunningOut, { from }) : say(PUSH.invitationRunningOut),
      body: say(state === 'accepted' ? PUSH.playOrForfeit : PUSH.expiresSoon, { count }),
    };
  }
  return kind === 'settled' && state === 'settled' ? describeResult(reader, challenge) : undefined;
}

function describeResult(
  { voice: { say, PUSH }, username, name }: Reader,
  { from, to, stake, winner, attemptScore: score }: Challenge,
): Words {
  const opponent = name(from === username ? to! : from);
  const title = say(winner === username ? PUSH.won : PUSH.lost, { count: stake, opponent });
  if (to === username) {
    return { title, body: score === undefined ? say(PUSH.youForfeited) : say(PUSH.youScored, { score }) };
  }
  const body =
    score === undefined ? say(PUSH.theyForfeited, { opponent }) : say(PUSH.theyScored, { opponent, score });
  return { title, body };
}
