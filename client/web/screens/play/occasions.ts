import { html } from 'lit';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { say } from '../../../../shared/words/say.ts';
import { speaker } from '../../sound/speaker.ts';
import { raceOutcome } from './contest/outcome.ts';
import { rivalBar } from './contest/rival-bar.ts';
import { versusCard } from './contest/versus-card.ts';
import type { Occasion } from './occasion.ts';
import type { Plan, Rival } from './plan.ts';
import './contest/attempt-result.ts';
import './contest/contest-result.ts';

/** The plan, with the occasion that its context and rival make it. */
export function withOccasion(plan: Plan): Plan {
  const { rival, context } = plan;
  const { challengeId, opponent } = context;
  if (rival) return { ...plan, occasion: challengeId ? attempt(plan, challengeId, rival) : race(rival) };
  if (!opponent) return plan;
  return { ...plan, occasion: { tagline: say(CONTEST.setAScore, { name: opponent }) } };
}

export function race(rival: Rival): Occasion {
  const { name, score } = rival;
  return {
    tagline: say(CONTEST.yourTurn, { name, score }),
    intro: () => versusCard(rival, say(CONTEST.beatTheScore, { score })),
    banner: (match) => rivalBar(match, rival, say(CONTEST.target, { score })),
    news: onMatching(rival, say(CONTEST.matched)),
    result: ({ scene: { game } }) =>
      html`<contest-result
        .score=${game.score}
        .rival=${rival}
        .outcome=${raceOutcome(game.score, score)}
      ></contest-result>`,
  };
}

function attempt({ rules, maze }: Plan, challengeId: string, rival: Rival): Occasion {
  return {
    ...(rival.isMoot ? race(rival) : playingFor(rival)),
    result: ({ run }) =>
      html`<attempt-result .challengeId=${challengeId} .score=${run.score} .rival=${rival}></attempt-result>`,
    // There is one attempt, but its maze makes the rematch.
    again: () => withOccasion({ rules, maze, context: { opponent: rival.name } }),
  };
}

function playingFor(rival: Rival): Occasion {
  const { name, score: stake } = rival;
  return {
    intro: () => versusCard(rival, say(CONTEST.matchTheStake, { score: stake })),
    banner: (match) => rivalBar(match, rival, say(CONTEST.stake, { score: stake })),
    news: onMatching(rival, say(CONTEST.stakeMatched)),
    stakes: ({ run: { score } }) =>
      score < stake
        ? say(CONTEST.givingUpLoses, { gap: stake - score, stake, name })
        : say(CONTEST.givingUpMatched, { score }),
  };
}

function onMatching(rival: Rival, news: string): Occasion['news'] {
  return (match) => {
    if (!match.justReached(rival.score)) return undefined;
    speaker?.playFanfare();
    return news;
  };
}
