import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { type ListedRun, listRuns } from '../../device/device.ts';
import type { Snapshot } from '../../device/snapshot.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { modeName } from '../../ui/mode-name.ts';
import { icon, PLAY_ICON } from '../../base/icons.ts';
import { Pager } from '../../ui/pager.ts';

/** The player's runs, newest first, each a link to its replay. */
@customElement('run-list')
export class RunList extends DeviceElement {
  @state() private runs?: ListedRun[];
  private readonly pager = new Pager(this);
  private readFor?: { snapshot: Snapshot; limit: number };

  /** Runs are not in the snapshot, but any change to it may mean a new one. */
  protected override willUpdate(): void {
    if (this.readFor?.snapshot !== this.snapshot || this.readFor.limit !== this.pager.limit) void this.read();
  }

  private async read(): Promise<void> {
    const readFor = (this.readFor = { snapshot: this.snapshot, limit: this.pager.limit });
    // One more than is shown tells whether there are more.
    const runs = await listRuns(readFor.limit + 1).catch(() => this.runs);
    if (readFor === this.readFor) this.runs = runs;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.runs) return undefined;
    if (this.runs.length === 0) return html`<p class="muted">${say(PROFILE.noRuns)}</p>`;
    return html`<ul class="rows">
        ${this.runs.slice(0, this.pager.limit).map(
          ({ run, playedAt, synced }) =>
            html`<li>
              <a href=${pageUrl('/runs/:id', { id: run.id })}>
                <span
                  >${modeName(run)}
                  <small
                    >${synced ? fromNow(playedAt) : say(PROFILE.unsyncedRun, { when: fromNow(playedAt) })}</small
                  ></span
                >
                <b>${formatNumber(run.score)}</b> ${icon(PLAY_ICON)}
              </a>
            </li>`,
        )}
      </ul>
      ${this.pager.moreButton(this.runs.length)}`;
  }
}
