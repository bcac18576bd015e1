import { html, nothing, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { formatDay, fromNow } from '../../../../../shared/words/dates.ts';
import { DAY, LEAGUE } from '../../../../../shared/words/en/league.ts';
import { ROUND } from '../../../../../shared/words/en/round.ts';
import { formatNumber } from '../../../../../shared/words/numbers.ts';
import { say } from '../../../../../shared/words/say.ts';
import { resend } from '../../../device/device.ts';
import { findRound, type RoundView } from '../../../device/leagues.ts';
import { avatar } from '../../../ui/actors.ts';
import { crest } from '../../../ui/crest.ts';
import { seasonDay } from '../../leagues/calendar.ts';
import { dayUrl, leagueName, leagueUrl } from '../../leagues/links.ts';
import { roundNews } from '../../leagues/round-news.ts';
import { attemptNote } from '../contest/attempt-note.ts';
import type { Contest } from '../contest/contest.ts';
import { Live } from '../contest/live.ts';
import { gameName } from '../game-name.ts';
import { type Notice, notice } from '../notice.ts';
import type { Occasion } from '../occasion.ts';
import { withOccasion } from '../occasions.ts';
import { practiceIn, unknownRound } from './practice.ts';
import './round.css';

export const contest: Contest = {
  async find(roundId) {
    const round = await findRound(roundId);
    if (!round) return unknownRound();
    const { attemptId: id, rules, maze } = round;
    return { id, rules, maze, obstacle: obstacleTo(round), sequel: practiceIn(round) };
  },

  async dress(plan, id) {
    const round = await findRound(id);
    if (!round) return { ...plan, occasion: { attempt: { mayRelax: false } } };
    return { ...plan, occasion: occasionOf(new Live(round, () => findRound(id))) };
  },

  async title(plan, id) {
    const round = await findRound(id);
    return round
      ? say(ROUND.title, { league: round.league.name, date: formatDay(round.date) })
      : gameName(plan);
  },
};

function obstacleTo(round: RoundView): Notice | undefined {
  const league = { href: leagueUrl(round.leagueId), text: say(ROUND.seeLeague) };
  switch (round.standing) {
    case 'to-play':
      return undefined;
    case 'to-come':
      return notice('roundToCome', league, say(ROUND.opens, { when: fromNow(round.opensAt) }));
    case 'missed':
    case 'paused':
      return notice('roundMissed', league);
    default:
      return notice('roundPlayed', league);
  }
}

function occasionOf(live: Live<RoundView>): Occasion {
  const { league, date } = live.value;
  const results = dayUrl(league.id, date);
  return {
    home: results,
    attempt: {
      mayRelax: league.relaxed,
      note: (usual) => live.show((round) => attemptNote(usual, newsInPlay(round))),
      stub: () => live.show(stub),
    },
    intro: () => introCard(live.value),
    stakes: ({ run: { score } }) => (newsInPlay(live.value) ? undefined : say(ROUND.givingUp, { score })),
    result: ({ run: { score } }) =>
      html`<h2 id="verdict">${say(ROUND.played)}</h2>
        <p id="final">${formatNumber(score)}</p>
        <p class="round-news" aria-live="polite">${live.show(roundNews)}</p>`,
    ways: () => html`<a class="button primary large" href=${results}>${say(ROUND.seeResults)}</a>`,
    again: () => withOccasion(practiceIn(live.value)),
  };
}

/** Why a game that is under way will not count. */
function newsInPlay({ standing }: RoundView): string | undefined {
  if (standing === 'counted') return say(ROUND.playedMeanwhile);
  return standing === 'missed' ? say(ROUND.overMeanwhile) : undefined;
}

const introCard = ({ league, date }: RoundView): TemplateResult =>
  html`<div class="round-card">
    ${avatar(crest(league.id))} <b>${leagueName(league)}</b>
    <span>${say(LEAGUE.progress, seasonDay(league, date))}</span>
    <em>${say(ROUND.intro)}</em>
  </div>`;

const stub = ({ id, standing, attemptId }: RoundView): TemplateResult =>
  html`${standing === 'unsent' ? html`<button class="button mint" @click=${() => resend(attemptId)}>${say(DAY.send)}</button>` : nothing}
    <a class="button" href=${pageUrl('/', { practise: id })}>${say(ROUND.practiseMaze)}</a>`;
