import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { EXPLANATIONS } from '../../../../shared/words/en/results.ts';
import { say } from '../../../../shared/words/say.ts';
import { type ChallengeView, findChallenge, resend, save } from '../../device/device.ts';
import { markChallengeRead } from '../../device/mark-read.ts';
import { navigate } from '../../base/router.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { steady } from '../../ui/steady.ts';
import { odds } from './odds.ts';
import { Rematch } from './rematch.ts';
import { isPlayer, opponentOf } from './sides.ts';
import './challenge-actions.css';

export const confirmLateAcceptance = (): Promise<boolean> =>
  confirmInSheet({
    title: say(CHALLENGE.overdueQuestion),
    text: say(EXPLANATIONS.overdue),
    action: say(CHALLENGE.acceptAnyway),
  });

/** The acceptance is on the disk before the attempt's first tick. */
export async function accept(challengeId: string): Promise<void> {
  // Read afresh, since the deadline may have passed while the button was on screen.
  const isOverdue = (await findChallenge(challengeId))?.result.warning === 'overdue';
  if (isOverdue && !(await confirmLateAcceptance())) return;
  await save({ type: 'challenge.accept', challengeId });
  await markChallengeRead(challengeId);
  navigate(pageUrl('/', { challenge: challengeId }));
}

/** Whatever the player can do next about a challenge. */
@customElement('challenge-actions')
export class ChallengeActions extends DeviceElement {
  @property({ attribute: false }) challenge!: ChallengeView;
  private readonly rematch = new Rematch(this);

  private close(type: 'challenge.decline' | 'challenge.cancel'): Promise<void> {
    const challengeId = this.challenge.id;
    return this.performAndHold(async () => {
      // The button is about to go, and the keyboard's place must not go with it.
      this.closest('main')?.focus();
      await save({ type, challengeId });
      await markChallengeRead(challengeId);
    });
  }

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
      return html`<button class="button primary" @click=${() => this.perform(() => resend(attemptId))}>
        ${say(CHALLENGE.sendAttempt)}
      </button>`;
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
      return html`<button class="button" @click=${() => this.close('challenge.cancel')}>
        ${say(CHALLENGE.cancelInvitation)}
      </button>`;
    }
    return challenge.from === me ? undefined : this.answers();
  }

  private answers(): TemplateResult {
    const { id, runId, state } = this.challenge;
    const decline =
      state === 'open'
        ? html`<button class="button" @click=${() => this.close('challenge.decline')}>
            ${say(CHALLENGE.decline)}
          </button>`
        : '';
    if (!canPlay(this.challenge))
      return html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>
        ${decline}`;
    if (state === 'accepted')
      return html`<a class="button primary" href=${pageUrl('/', { challenge: id })}
        >${say(CHALLENGE.playAttempt)}</a
      >`;
    return html`${odds(this.challenge)}
      <button class="button primary" @click=${() => this.perform(() => accept(id))}>
        ${say(CHALLENGE.accept)}
      </button>
      <a class="button" href=${pageUrl('/', { race: runId, then: pageUrl('/challenges/:id', { id }) })}
        >${say(CHALLENGE.practise)}</a
      >
      ${decline}`;
  }
}
