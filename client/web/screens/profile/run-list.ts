import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { type ListedRun, listRuns, Stored } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { modeName } from '../../ui/mode-name.ts';
import { icon, PLAY_ICON } from '../../base/icons.ts';
import { Pager } from '../../ui/pager.ts';

function whenOf({ playedAt, standing }: ListedRun): string {
  const when = fromNow(playedAt);
  if (standing === 'synced') return when;
  return say(standing === 'unsynced' ? PROFILE.unsyncedRun : PROFILE.setAsideRun, { when });
}

/** The player's runs, newest first, each a link to its replay. */
@customElement('run-list')
export class RunList extends DeviceElement {
  private readonly pager = new Pager(this);
  private readonly runs = new Stored(this, listRuns, () => [this.pager.toRead]);

  protected override render(): TemplateResult | undefined {
    const runs = this.runs.value;
    if (!runs) return undefined;
    if (runs.length === 0) return html`<p class="muted">${say(PROFILE.noRuns)}</p>`;
    return html`<ul class="rows">
        ${runs.slice(0, this.pager.limit).map(
          (listed) =>
            html`<li>
              <a href=${pageUrl('/runs/:id', { id: listed.address })}>
                <span>${modeName(listed.run)} <small>${whenOf(listed)}</small></span>
                <b>${formatNumber(listed.run.score)}</b> ${icon(PLAY_ICON)}
              </a>
            </li>`,
        )}
      </ul>
      ${this.pager.moreButton(runs.length)}`;
  }
}
