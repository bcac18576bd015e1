import { html, nothing } from 'lit';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { GAME_TITLES, VISIT } from '../../../../../shared/words/en/visit.ts';
import { say } from '../../../../../shared/words/say.ts';
import { type ChallengeView, findChallenge } from '../../../device/device.ts';
import { playerAsOpponent } from '../../../ui/contest/sides.ts';
import { playerText } from '../../../ui/player-name.ts';
import { explanation } from '../../challenges/wording.ts';
import { gameName } from '../game-name.ts';
import type { Match } from '../match.ts';
import { notice, unknownChallenge } from '../notice.ts';
import type { Occasion } from '../occasion.ts';
import { onReaching, race, withOccasion } from '../occasions.ts';
import type { Plan, Rival } from '../plan.ts';
import { findRun } from '../rivals.ts';
import { attemptNote } from './attempt-note.ts';
import type { Contest } from './contest.ts';
import { Live } from './live.ts';
import { attemptOutcome } from './outcome.ts';
import { rivalBar } from './rival-bar.ts';
import { versusCard } from './versus-card.ts';
import '../../challenges/challenge-actions.ts';
import '../../challenges/news-reader.ts';
import '../../challenges/challenge-form.ts';

export const contest: Contest = {
  async find(challengeId) {
    const challenge = await findChallenge(challengeId);
    if (!challenge?.attemptId) return unknownChallenge();
    const { attemptId: id, rules, maze, result } = challenge;
    const details = { href: pageUrl('/challenges/:id', { id: challengeId }), text: say(VISIT.seeChallenge) };
    if (isAtStake(challenge)) return { id, rules, maze, hasWarning: result.warning !== undefined };
    if (result.kind === 'open') return { id, rules, maze, obstacle: notice('notAccepted', details) };
    const obstacle = notice('challengeOver', details, explanation(challenge));
    return { id, rules, maze, obstacle, sequel: rematchOf(challenge) };
  },

  async dress(plan, id) {
    const challenge = await findChallenge(id);
    if (!challenge) return { ...plan, occasion: { attempt: { mayRelax: false } } };
    const rival = {
      ...playerAsOpponent(challenge.from),
      score: challenge.stake,
      run: findRun(challenge.runId),
    };
    return { ...plan, rival, occasion: occasionOf(new Live(challenge, () => findChallenge(id)), rival) };
  },

  async title(plan, id) {
    const [challenge, game] = [await findChallenge(id), gameName(plan)];
    return challenge ? say(GAME_TITLES.attempt, { name: playerText(challenge.from), game }) : game;
  },
};

const isAtStake = ({ result }: ChallengeView): boolean => result.kind === 'accepted';

/** There is one attempt, but its maze makes the rematch. */
const rematchOf = ({ rules, maze, from }: ChallengeView): Plan => ({
  rules,
  maze,
  context: { opponent: from },
});

/** Whenever nothing is at stake, the game is a mere race. */
function occasionOf(live: Live<ChallengeView>, rival: Rival): Occasion {
  const { name, score: stake } = rival;
  const [forStake, forFun] = [playingForStake(rival), race(rival)];
  const current = (): Occasion => (isAtStake(live.value) ? forStake : forFun);
  return {
    attempt: {
      mayRelax: false,
      note: (usual) => live.show((challenge) => attemptNote(usual, newsOf(challenge))),
      stub: (match) => stub(match, live),
    },
    intro: (match) => current().intro!(match),
    banner: (match) => live.show(() => current().banner!(match)),
    news: (match, events) => current().news!(match, events),
    stakes: ({ run: { score } }) => {
      if (!isAtStake(live.value)) return undefined;
      return score < stake
        ? say(CONTEST.givingUpLoses, { gap: stake - score, stake, name })
        : say(CONTEST.givingUpMatched, { score });
    },
    result: ({ run: { score } }) =>
      live.show(
        (challenge) =>
          html`<contest-result
            .score=${score}
            .rival=${rival}
            .outcome=${attemptOutcome(score, challenge)}
          ></contest-result>`,
      ),
    again: () => withOccasion(rematchOf(live.value)),
  };
}

function playingForStake(rival: Rival): Occasion {
  const { score } = rival;
  return {
    intro: () => versusCard(rival, say(CONTEST.matchTheStake, { score })),
    banner: (match) => rivalBar(match, rival, say(CONTEST.stake, { score })),
    news: (match) => onReaching(match, score, say(CONTEST.stakeMatched)),
  };
}

function stub({ run }: Match, live: Live<ChallengeView>): unknown {
  return html`${live.show((challenge) =>
      challenge.result.kind === 'unsent'
        ? html`<challenge-actions .challenge=${challenge}></challenge-actions>`
        : nothing,
    )} <challenge-form .run=${run} .opponent=${live.value.from}></challenge-form>
    <news-reader hidden .contestId=${live.value.id}></news-reader>`;
}

function newsOf(challenge: ChallengeView): string | undefined {
  const { kind, warning, cause } = challenge.result;
  if (kind === 'accepted' || kind === 'open') return warning && explanation(challenge);
  if (cause === 'attempt' || cause === 'elsewhere') return say(CONTEST.settledMeanwhile);
  return say(
    kind === 'cancelled' || kind === 'declined' ? CONTEST.calledOffMeanwhile : CONTEST.overMeanwhile,
  );
}
