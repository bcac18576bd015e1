import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { usernameKey } from '../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { save } from '../../device/device.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';

/** The player's record against one opponent, and the way to block them. */
@customElement('rivalry-card')
export class RivalryCard extends DeviceElement {
  @property() opponent = '';

  private async setBlocked(isBlocked: boolean): Promise<void> {
    const username = this.opponent;
    const question = {
      title: say(CHALLENGES.blockQuestion, { name: username }),
      text: say(CHALLENGES.blockEffect),
      action: say(CHALLENGES.block),
    };
    if (isBlocked && !(await confirmInSheet(question))) return;
    await save({ type: isBlocked ? 'player.block' : 'player.unblock', username });
  }

  protected override render(): TemplateResult | undefined {
    const { profile, rivalries } = this.snapshot;
    if (!profile) return undefined;
    const { wins = 0, losses = 0, balance = 0 } = rivalries.get(usernameKey(this.opponent)) ?? {};
    const isBlocked = profile.blocked.map(usernameKey).includes(usernameKey(this.opponent));
    return html`<section class="card stack">
      <h2>${say(CHALLENGES.headToHead, { name: this.opponent })}</h2>
      ${figures({
        [say(CHALLENGES.wins)]: wins,
        [say(CHALLENGES.losses)]: losses,
        [say(CHALLENGES.balance)]: formatSigned(balance),
      })}
      <button class="button quiet" @click=${() => this.perform(() => this.setBlocked(!isBlocked))}>
        ${say(isBlocked ? CHALLENGES.unblockName : CHALLENGES.blockName, { name: this.opponent })}
      </button>
      ${this.problemLine()}
    </section>`;
  }
}
