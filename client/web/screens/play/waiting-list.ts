import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { WAITING } from '../../../../shared/words/en/waiting.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import { navigate } from '../../base/router.ts';
import { Stored } from '../../device/stored.ts';
import { avatar } from '../../ui/actors.ts';
import { MinuteHand } from '../../ui/minute-hand.ts';
import { steady } from '../../ui/steady.ts';
import { listWaiting, type Waiting } from './waiting.ts';
import './waiting-list.css';

const ONWARD_ICON = 'M9 5l7 7-7 7';

/** On the start screen, what is waiting for the player. Each opens in one tap. */
@customElement('waiting-list')
export class WaitingList extends AppElement {
  private readonly clock = new MinuteHand(this);
  private readonly items = new Stored(
    this,
    (_time: number) => listWaiting(),
    () => [this.clock.time],
  );

  protected override render(): TemplateResult | typeof nothing {
    const items = this.items.value;
    if (!items?.length) return nothing;
    return html`<nav aria-label=${say(WAITING.title)} ${steady(items.map(({ href }) => href).join())}>
      ${items.map(row)}
    </nav>`;
  }
}

function row({ href, face, title, detail, isButton, opened }: Waiting, place: number): TemplateResult {
  const id = `waiting-${place}`;
  const content = (name: TemplateResult): TemplateResult =>
    html`${avatar(face)} <span>${name} <small id=${id}>${detail}</small></span> ${icon(ONWARD_ICON)}`;
  if (!isButton) return html`<a href=${href} @click=${opened}>${content(html`<b>${title}</b>`)}</a>`;
  const button = html`<button aria-describedby=${id} @click=${() => navigate(href)}>${title}</button>`;
  return html`<div>${content(button)}</div>`;
}
