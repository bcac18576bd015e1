import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { usernameKey } from '../../../../shared/protocol/names.ts';
import { RIVALRY } from '../../../../shared/words/en/rivalry.ts';
import { formatSigned } from '../../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import type { Rivalry } from '../../../../sw/store/schema.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';
import { playerName } from '../../ui/player-name.ts';
import './rivalry-card.css';

/** The player's record against one opponent, in each kind of contest that the two have finished. */
@customElement('rivalry-card')
export class RivalryCard extends DeviceElement {
  @property() opponent = '';

  protected override render(): TemplateResult | undefined {
    const { profile, rivalries } = this.snapshot;
    if (!profile) return undefined;
    const rivalry = rivalries.get(usernameKey(this.opponent));
    const records = rivalry ? [duelRecord(rivalry), challengeRecord(rivalry)].filter(Boolean) : [];
    return html`<section class="card stack">
      <h2>${sayWith(RIVALRY.title, { name: playerName(this.opponent) })}</h2>
      ${records} ${records.length === 0 ? html`<p class="muted">${say(RIVALRY.none)}</p>` : nothing}
    </section>`;
  }
}

function duelRecord({ duels: { wins, losses, draws } }: Rivalry): TemplateResult | undefined {
  if (wins + losses + draws === 0) return undefined;
  return html`<h3 class="muted">${say(RIVALRY.duels)}</h3>
    ${figures({ [say(RIVALRY.wins)]: wins, [say(RIVALRY.losses)]: losses, [say(RIVALRY.draws)]: draws })}`;
}

function challengeRecord({ wins, losses, balance }: Rivalry): TemplateResult | undefined {
  if (wins + losses === 0) return undefined;
  return html`<h3 class="muted">${say(RIVALRY.challenges)}</h3>
    ${figures({
      [say(RIVALRY.wins)]: wins,
      [say(RIVALRY.losses)]: losses,
      [say(RIVALRY.balance)]: formatSigned(balance),
    })}`;
}
