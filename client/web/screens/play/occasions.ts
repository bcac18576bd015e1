import { html, type TemplateResult } from 'lit';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { speaker } from '../../sound/speaker.ts';
import { rivalBar } from './contest/rival-bar.ts';
import type { Match } from './match.ts';
import type { Occasion } from './occasion.ts';
import type { Plan, Rival } from './plan.ts';

/** The plan, with the occasion that its context and rival make it. */
export function withOccasion(plan: Plan): Plan {
  const { rival, context } = plan;
  if (rival) return { ...plan, occasion: context.challengeId ? attempt(plan, rival) : race(rival) };
  if (!context.opponent) return plan;
  return { ...plan, occasion: { tagline: say(CONTEST.setAScore, { name: context.opponent }) } };
}

export function race(rival: Rival): Occasion {
  const { name, score } = rival;
  return {
    tagline: say(CONTEST.yourTurn, { name, score }),
    banner: (match) => rivalBar(say(CONTEST.target, { name, score }), score, match.scene.game.score),
    news: onMatching(rival, say(CONTEST.matched)),
    result(match) {
      const gap = score - match.scene.game.score;
      return gap > 0
        ? head(match, say(PLAY.gameOver), say(CONTEST.shortOf, { gap, score }))
        : head(match, say(CONTEST.wonRace), say(CONTEST.scoreToMatch, { score }));
    },
  };
}

function attempt({ rules, maze }: Plan, rival: Rival): Occasion {
  const { name, score: stake } = rival;
  return {
    banner: (match) => rivalBar(say(CONTEST.stake, { score: stake }), stake, match.scene.game.score),
    news: onMatching(rival, say(CONTEST.stakeMatched)),
    stakes({
      scene: {
        game: { score },
      },
    }) {
      return score < stake
        ? say(CONTEST.givingUpLoses, { gap: stake - score, stake, name })
        : say(CONTEST.givingUpMatched, { score });
    },
    result(match) {
      const gap = stake - match.scene.game.score;
      return gap > 0
        ? head(match, say(CONTEST.lost), say(CONTEST.theyTake, { gap, name, stake }))
        : head(match, say(CONTEST.won), say(CONTEST.youTake, { name, stake }));
    },
    // There is one attempt, but its maze makes the rematch.
    again: () => withOccasion({ rules, maze, context: { opponent: name } }),
  };
}

function onMatching(rival: Rival, news: string): Occasion['news'] {
  return (match) => {
    if (!match.justReached(rival.score)) return undefined;
    speaker?.playFanfare();
    return news;
  };
}

const head = ({ scene }: Match, headline: string, detail: string): TemplateResult =>
  html`<h2 id="verdict">${headline}</h2>
    <p id="final">${formatNumber(scene.game.score)}</p>
    <p>${detail}</p>`;
