import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_REACTIONS_PER_ROUND, type Reaction, REACTIONS } from '../../../../shared/leagues/limits.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { RoundResult } from '../../../../shared/protocol/leagues.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { DAY, REACTION_NAMES } from '../../../../shared/words/en/league.ts';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon } from '../../base/icons.ts';
import { save } from '../../device/device.ts';
import type { RoundView } from '../../device/leagues.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { playerLink, playerText } from '../../ui/player-name.ts';
import { leagueUrl } from './links.ts';
import { reactionPicture } from './reaction-pictures.ts';
import { rankAmong } from './round-news.ts';
import './round-results.css';

const UNFOLD_ICON = 'M6 9l6 6 6-6';

/** A day's results. One at a time unfolds, to be watched, raced or reacted to. */
@customElement('round-results')
export class RoundResults extends DeviceElement {
  @property({ attribute: false }) round!: RoundView;
  /** The run of the result that is unfolded. Until the player chooses, it is the best of the others'. */
  @state() private chosen?: string;
  private readonly pager = new Pager(this);

  private react({ username, myReaction }: RoundResult, reaction: Reaction): Promise<void> {
    const { id: roundId, leagueId, results } = this.round;
    return this.perform(async () => {
      const given = results.filter((result) => result.myReaction).length;
      if (!myReaction && given >= MAX_REACTIONS_PER_ROUND) {
        this.problem = say(DAY.tooManyReactions, { count: MAX_REACTIONS_PER_ROUND });
        return;
      }
      await save({
        type: 'league.react',
        leagueId,
        roundId,
        username,
        reaction: reaction === myReaction ? null : reaction,
      });
    });
  }

  protected override render(): TemplateResult {
    const { results, result: own, closed, deadline } = this.round;
    const shown = results.filter((result, place) => place < this.pager.limit || result === own);
    const unfolded = this.chosen ?? results.find((result) => result !== own)?.runId;
    return html`<ol class="card" aria-label=${say(DAY.results)}>
        ${shown.map((result) => this.line(result, result.runId !== undefined && result.runId === unfolded))}
      </ol>
      ${this.pager.moreButton(results.length)}
      ${closed ? '' : html`<small class="centred">${say(DAY.mayChange, { when: fromNow(deadline) })}</small>`}`;
  }

  private line(result: RoundResult, isUnfolded: boolean): TemplateResult {
    const { username, score, points, runId, relaxed } = result;
    return html`<li aria-current=${result === this.round.result || nothing}>
      <div class="line">
        <i>${formatNumber(rankAmong(this.round.results, score))}</i>
        <span class="who">
          ${playerLink(username)} <small>${relaxed ? say(PACE.relaxed) : ''} ${tallies(result)}</small>
        </span>
        <span class="score">
          <b>${formatNumber(score)}</b>
          <small>${say(DAY.points, { count: points, points: formatSigned(points) })}</small>
        </span>
        <button
          class="icon-button"
          ?disabled=${!runId}
          aria-expanded=${isUnfolded}
          aria-label=${say(DAY.more, { name: playerText(username) })}
          @click=${() => (this.chosen = isUnfolded ? '' : runId)}
        >
          ${icon(UNFOLD_ICON)}
        </button>
      </div>
      ${isUnfolded ? this.actions(result, runId!) : ''}
    </li>`;
  }

  private actions(result: RoundResult, runId: string): TemplateResult {
    const { league, result: own } = this.round;
    const isBlocked = this.snapshot.profile?.blocked.includes(result.username);
    const mayReact = result !== own && league.members.includes(result.username) && !isBlocked;
    const race = pageUrl('/', { race: runId, then: leagueUrl(this.round.leagueId) });
    const button = (reaction: Reaction): TemplateResult =>
      html`<button
        class="chip"
        aria-label=${say(REACTION_NAMES[reaction])}
        aria-pressed=${reaction === result.myReaction}
        @click=${() => this.react(result, reaction)}
      >
        ${reactionPicture(reaction)}
      </button>`;
    return html`<div class="stack actions">
      ${mayReact ? html`<div class="reactions" role="group" aria-label=${say(DAY.reactTo, { name: playerText(result.username) })}>${REACTIONS.map(button)}</div>` : ''}
      ${this.problemLine()}
      <div class="row">
        <a class="button" href=${pageUrl('/runs/:id', { id: runId })}>${say(DAY.watch)}</a>
        <a class="button mint" href=${race}>${say(DAY.race)}</a>
      </div>
    </div>`;
  }
}

function tallies({ reactions = {} }: RoundResult): TemplateResult[] {
  return REACTIONS.flatMap((reaction) => {
    const count = reactions[reaction];
    if (!count) return [];
    const label = say(DAY.reacted, { reaction: say(REACTION_NAMES[reaction]), count });
    return html`<span role="img" aria-label=${label}
      >${reactionPicture(reaction)}${formatNumber(count)}</span
    >`;
  });
}
