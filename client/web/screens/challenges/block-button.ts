import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isSameName } from '../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { say } from '../../../../shared/words/say.ts';
import { save } from '../../device/device.ts';
import { getSnapshot } from '../../device/snapshot.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { playerText } from '../../ui/player-name.ts';
import '../../ui/last-resorts.css';

export const hasBlocked = (username: string): boolean =>
  getSnapshot().profile?.blocked.some((name) => isSameName(name, username)) ?? false;

/** Blocks a player, or lifts the block. It belongs at the foot of a page. */
@customElement('block-button')
export class BlockButton extends DeviceElement {
  @property() username = '';

  private async setBlocked(isBlocked: boolean): Promise<void> {
    const { username } = this;
    const question = {
      title: say(CHALLENGES.blockQuestion, { name: playerText(username) }),
      text: say(CHALLENGES.blockEffect),
      action: say(CHALLENGES.block),
    };
    if (isBlocked && !(await confirmInSheet(question))) return;
    await save({ type: isBlocked ? 'player.block' : 'player.unblock', username });
  }

  protected override render(): TemplateResult | undefined {
    if (!this.snapshot.profile) return undefined;
    const isBlocked = hasBlocked(this.username);
    return html`<button class="button quiet" @click=${() => this.perform(() => this.setBlocked(!isBlocked))}>
        ${say(isBlocked ? CHALLENGES.unblockName : CHALLENGES.blockName, { name: this.username })}
      </button>
      ${this.problemLine()}`;
  }
}
