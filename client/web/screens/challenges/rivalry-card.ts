import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pointsMoved } from '../../../../shared/challenges/stakes.ts';
import { usernameKey } from '../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { save } from '../../device/device.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';
import { challengesWith } from './sides.ts';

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
    const { profile, challenges } = this.snapshot;
    if (!profile) return undefined;
    const moves = challengesWith(challenges, profile.username, this.opponent).map((challenge) =>
      pointsMoved(challenge, profile.username),
    );
    const isBlocked = profile.blocked.map(usernameKey).includes(usernameKey(this.opponent));
    return html`<section class="card stack">
      <h2>${say(CHALLENGES.headToHead, { name: this.opponent })}</h2>
      ${figures({
        [say(CHALLENGES.wins)]: moves.filter((points) => points > 0).length,
        [say(CHALLENGES.losses)]: moves.filter((points) => points < 0).length,
        [say(CHALLENGES.balance)]: formatSigned(moves.reduce((sum, points) => sum + points, 0)),
      })}
      <button class="button quiet" @click=${() => this.perform(() => this.setBlocked(!isBlocked))}>
        ${say(isBlocked ? CHALLENGES.unblockName : CHALLENGES.blockName, { name: this.opponent })}
      </button>
      ${this.problemLine()}
    </section>`;
  }
}
