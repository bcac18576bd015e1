import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { WAITING } from '../../../../shared/words/en/waiting.ts';
import { say } from '../../../../shared/words/say.ts';
import { coalesce } from '../../../../sw/store/coalesce.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import { subscribe } from '../../device/snapshot.ts';
import { avatar } from '../../ui/actors.ts';
import { steady } from '../../ui/steady.ts';
import { listWaiting, type Waiting } from './waiting.ts';
import './waiting-list.css';

const ONWARD_ICON = 'M9 5l7 7-7 7';

/** On the start screen, what is waiting for the player. Each opens in one tap. */
@customElement('waiting-list')
export class WaitingList extends AppElement {
  @state() private items: Waiting[] = [];
  private unsubscribe?: () => void;
  private readonly read = coalesce(async () => (this.items = await listWaiting()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = subscribe(() => void this.read());
    void this.read();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { items } = this;
    if (items.length === 0) return nothing;
    return html`<nav aria-label=${say(WAITING.title)} ${steady(items.map(({ href }) => href).join())}>
      ${items.map(
        ({ href, face, title, detail, opened }) =>
          html`<a href=${href} @click=${opened}>
            ${avatar(face)} <span><b>${title}</b> <small>${detail}</small></span> ${icon(ONWARD_ICON)}
          </a>`,
      )}
    </nav>`;
  }
}
