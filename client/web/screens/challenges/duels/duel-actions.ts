import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { DUEL } from '../../../../../shared/words/en/duel.ts';
import { say } from '../../../../../shared/words/say.ts';
import { type DuelView, resend } from '../../../device/device.ts';
import { markContestRead } from '../../../device/mark-read.ts';
import { steady } from '../../../ui/steady.ts';
import { acceptDuel } from '../accepting.ts';
import { ContestActions } from '../contest-actions.ts';
import { isPlayer } from '../sides.ts';
import { type DuelTerms, startDuel } from './start-duel.ts';
import './rename-form.ts';

/** Whatever the player can do next about a duel. */
@customElement('duel-actions')
export class DuelActions extends ContestActions {
  @property({ attribute: false }) duel!: DuelView;

  protected override render(): unknown {
    const { duel } = this;
    if (duel.result.kind === 'refused') return html`<duel-rename-form .duel=${duel}></duel-rename-form>`;
    const actions = [this.nextStep(), this.wayOut()].filter(Boolean);
    if (actions.length === 0) return nothing;
    return html`<div class="row" aria-busy=${this.isBusy} ${steady(duel.result.kind)}>
      ${actions} ${this.problemLine()}
    </div>`;
  }

  private nextStep(): TemplateResult | undefined {
    const { duel } = this;
    const { id, state, result, attempt, attemptId, opponent } = duel;
    if (result.kind === 'unsent' && attempt)
      return this.button('primary', say(CHALLENGE.sendAttempt), () => resend(attemptId));
    if (state === 'settled' && isPlayer(opponent)) {
      const start = async (): Promise<void> => {
        await markContestRead(id);
        await startDuel(opponent, termsOfRematch(duel));
      };
      return this.rematch.offer(opponent, this.button('mint', say(DUEL.rematch), start));
    }
    if (result.kind !== 'open' && result.kind !== 'to-play') return undefined;
    if (!canPlay(duel)) return html`<p class="problem">${say(CHALLENGE.updateToPlay)}</p>`;
    if (result.kind === 'to-play')
      return html`<a class="button primary" href=${pageUrl('/', { duel: id })}
        >${say(CHALLENGE.playAttempt)}</a
      >`;
    return html`<small class="terms">${say(DUEL.oneTry)}</small>
      ${this.button('primary', say(CHALLENGE.accept), () => acceptDuel(id))}`;
  }

  private wayOut(): TemplateResult | undefined {
    const { id: duelId, state, result, opponent, refusal } = this.duel;
    if (result.kind === 'open')
      return this.closingButton('', say(CHALLENGE.decline), { type: 'duel.decline', duelId });
    if (state !== 'open' || opponent !== null || refusal) return undefined;
    return this.closingButton('quiet', say(DUEL.cancelLink), { type: 'duel.cancel', duelId });
  }
}

/** What its opener chose carries over. What merely befell it, such as the day's limit, does not. */
function termsOfRematch({ relaxed, unratedReason }: DuelView): DuelTerms {
  if (relaxed) return { relaxed };
  return unratedReason === 'asked' ? { rated: false } : {};
}
