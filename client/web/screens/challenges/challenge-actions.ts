import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { say } from '../../../../shared/words/say.ts';
import { type ChallengeView, resend } from '../../device/device.ts';
import { steady } from '../../ui/steady.ts';
import { acceptChallenge } from './accepting.ts';
import { ContestActions } from './contest-actions.ts';
import { odds } from './odds.ts';
import { isPlayer, opponentOf } from './sides.ts';

/** Whatever the player can do next about a challenge. */
@customElement('challenge-actions')
export class ChallengeActions extends ContestActions {
  @property({ attribute: false }) challenge!: ChallengeView;

  protected override render(): TemplateResult | undefined {
    const actions = this.actions();
    return (
      actions &&
      html`<div class="row" ${steady(this.challenge.result.kind)}>${actions} ${this.problemLine()}</div>`
    );
  }

  private actions(): TemplateResult | undefined {
    const { challenge } = this;
    const me = this.snapshot.account?.username ?? '';
    const { result, attempt, attemptId } = challenge;
    if (result.kind === 'unsent' && attempt && attemptId) {
      return this.button('primary', say(CHALLENGE.sendAttempt), () => resend(attemptId));
    }
    const opponent = opponentOf(challenge, me);
    if (result.points !== 0 && isPlayer(opponent) && canPlay(challenge)) {
      const href = pageUrl('/', { mode: modeOf(challenge), rematch: challenge.id });
      return this.rematch.offer(
        opponent,
        html`<a class="button mint" href=${href}>${say(CHALLENGE.rematch)}</a>`,
      );
    }
    if (result.kind !== 'open' && result.kind !== 'accepted') return undefined;
    if (challenge.to === null) {
      return this.closingButton('', say(CHALLENGE.cancelInvitation), {
        type: 'challenge.cancel',
        challengeId: challenge.id,
      });
    }
    return challenge.from === me ? undefined : this.answers();
  }

  private answers(): TemplateResult {
    const { id, runId, state } = this.challenge;
    const decline =
      state === 'open'
        ? this.closingButton('', say(CHALLENGE.decline), { type: 'challenge.decline', challengeId: id })
        : '';
    if (!canPlay(this.challenge))
      return html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>
        ${decline}`;
    if (state === 'accepted')
      return html`<a class="button primary" href=${pageUrl('/', { challenge: id })}
        >${say(CHALLENGE.playAttempt)}</a
      >`;
    return html`${odds(this.challenge)}
      ${this.button('primary', say(CHALLENGE.accept), () => acceptChallenge(id))}
      <a class="button" href=${pageUrl('/', { race: runId, then: pageUrl('/challenges/:id', { id }) })}
        >${say(CHALLENGE.practise)}</a
      >
      ${decline}`;
  }
}
