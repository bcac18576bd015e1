import { html } from 'lit';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { ROUND } from '../../../../shared/words/en/round.ts';
import { say } from '../../../../shared/words/say.ts';
import { playFanfare } from '../../sound/sound.ts';
import { playerText } from '../../ui/player-name.ts';
import { raceOutcome } from './contest/outcome.ts';
import { rivalBar } from './contest/rival-bar.ts';
import { versusCard } from './contest/versus-card.ts';
import type { Match } from './match.ts';
import type { Occasion } from './occasion.ts';
import type { Plan, Rival } from './plan.ts';
import '../../ui/contest/contest-result.ts';

/** A plan that is no attempt, with the occasion that its context and rival make it. */
export function withOccasion(plan: Plan, rival?: Rival): Plan {
  const { opponent, isPractice, returnTo } = plan.context;
  if (isPractice) return { ...plan, occasion: { tagline: say(ROUND.practice), home: returnTo } };
  if (rival) return { ...plan, rival, occasion: race(rival) };
  // With an occasion, Play again keeps the plan, and so the way back.
  if (returnTo) return { ...plan, occasion: {} };
  if (!opponent) return plan;
  return { ...plan, occasion: { tagline: say(CONTEST.setAScore, { name: playerText(opponent) }) } };
}

export function race(rival: Rival): Occasion {
  const { name, score } = rival;
  return {
    tagline: say(CONTEST.yourTurn, { name, score }),
    intro: () => versusCard(rival, say(CONTEST.beatTheScore, { score })),
    banner: (match) => rivalBar(match, rival, say(CONTEST.target, { score })),
    news: (match) => onReaching(match, score, say(CONTEST.matched)),
    result: ({ scene: { game } }) =>
      html`<contest-result
        .score=${game.score}
        .rival=${rival}
        .outcome=${raceOutcome(game.score, score)}
      ></contest-result>`,
  };
}

/** The `news`, with a fanfare, on the tick that reaches a score. */
export function onReaching(match: Match, score: number, news: string): string | undefined {
  if (!match.justReached(score)) return undefined;
  playFanfare();
  return news;
}
