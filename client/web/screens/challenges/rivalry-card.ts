import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pointsMoved } from '../../../../shared/challenges/stakes.ts';
import { usernameKey } from '../../../../shared/protocol/names.ts';
import { save } from '../../device/device.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';
import { signed } from '../../ui/format.ts';
import { challengesWith } from './sides.ts';

/** The player's record against one opponent, and the way to block them. */
@customElement('rivalry-card')
export class RivalryCard extends DeviceElement {
  @property() opponent = '';

  private async setBlocked(isBlocked: boolean): Promise<void> {
    const username = this.opponent;
    const question = {
      title: `Block ${username}?`,
      text: 'Their open challenges are declined and no new ones reach you. Those that you accepted stand.',
      action: 'Block',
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
      <h2>Head to head with ${this.opponent}</h2>
      ${figures({
        Wins: moves.filter((points) => points > 0).length,
        Losses: moves.filter((points) => points < 0).length,
        Balance: signed(moves.reduce((sum, points) => sum + points, 0)),
      })}
      <button class="button quiet" @click=${() => this.perform(() => this.setBlocked(!isBlocked))}>
        ${isBlocked ? 'Unblock' : 'Block'} ${this.opponent}
      </button>
      ${this.problemLine()}
    </section>`;
  }
}
