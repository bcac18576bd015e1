import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { findUsername, isSameName } from '../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { explain } from '../../../../shared/words/reasons.ts';
import { say } from '../../../../shared/words/say.ts';
import { challengesOfRun, dismiss, type OutboxItem, randomId, save } from '../../device/device.ts';
import { playerText } from '../../ui/player-name.ts';
import { OpponentElement } from './opponent-element.ts';

/** Sends a run to a player by name, and follows it until the server has answered. */
@customElement('opponent-form')
export class OpponentForm extends OpponentElement {
  @property() runId = '';
  /** The score that the player sees, and means to stake. */
  @property({ type: Number }) stake?: number;
  /** The mutation last sent from here. If it is refused, the next one replaces it. */
  @property() sendId?: string;
  @state() private sentTo = '';

  private get queued(): OutboxItem | undefined {
    return this.snapshot.outbox.find(({ mutation }) => mutation.id === this.sendId);
  }

  private readonly submit = this.onSubmit(async () => {
    const to = findUsername(this.opponent);
    this.problem = await this.objectionTo(to);
    if (this.problem) return;
    const refused = this.queued?.problem && this.sendId;
    const { runId, stake } = this;
    this.sendId = await save({ type: 'challenge.send', challengeId: randomId(), runId, stake, to });
    this.sentTo = to;
    this.opponent = '';
    if (refused) await dismiss(refused);
    await this.updateComplete;
    this.querySelector('.good')?.scrollIntoView({ block: 'nearest' });
  });

  /** What the server would say, for the mistakes that can be known offline. */
  private async objectionTo(name: string): Promise<string> {
    const fault = this.faultIn(name, say(CHALLENGES.notYourself));
    if (fault) return fault;
    const isRepeat = (await challengesOfRun(this.runId)).some(({ to }) => isSameName(to ?? '', name));
    return isRepeat ? say(CHALLENGES.alreadySent, { name }) : '';
  }

  /** A refused name comes back into the field, to be corrected. */
  protected override willUpdate(): void {
    if (!this.sentTo || !this.queued?.problem) return;
    this.opponent ||= this.sentTo;
    this.sentTo = '';
  }

  protected override render(): TemplateResult {
    const refusal = this.queued?.problem;
    return html`<form class="field-row" @submit=${this.submit}>
      ${this.field('send')} <button class="button mint">${say(CHALLENGES.send)}</button> ${this.suggestions()}
      ${this.problemLine(this.problem || (refusal && explain(refusal)))}
      <p class="good" aria-live="polite">${this.progress()}</p>
    </form>`;
  }

  private progress(): string {
    if (!this.sentTo) return '';
    return say(this.queued ? CHALLENGES.queued : CHALLENGES.sent, { name: playerText(this.sentTo) });
  }
}
