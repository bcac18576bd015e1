import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { modeOf, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { formatRunFile } from '../../../../shared/maze-game/run-file.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { findOwnRun, getRun } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import '../challenges/challenge-form.ts';
import '../../ui/share-button.ts';
import './open-run-file.ts';
import '../../ui/run-viewer.ts';

/** Anybody's run: to watch, race, keep as a file or share. */
@customElement('run-page')
export class RunPage extends DeviceElement {
  @property() runId = '';
  @state() private run?: Run & { username?: string };
  @state() private isOwn = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.perform(async () => {
      const id = this.runId.toLowerCase();
      const own = await findOwnRun(id);
      this.isOwn = own !== undefined;
      this.run = own ?? (await getRun(id));
    });
  }

  protected override render(): TemplateResult {
    const { run, isOwn } = this;
    if (!run) {
      return html`<div class="page">
        <h1>Replay</h1>
        ${this.problem ? emptyState(lostStall(), 'No run to show', this.problem) : nothing}
      </div>`;
    }
    const file = `data:application/json,${encodeURIComponent(formatRunFile(run))}`;
    return html`<div class="page">
      <h1>${isOwn ? 'Your' : `${run.username}’s`} ${run.score} in ${modeTitle(modeOf(run))}</h1>
      ${
        canPlay(run)
          ? html`<run-viewer .run=${run}></run-viewer
              ><a class="button primary large" href="/?race=${run.id}">Race this run</a>`
          : html`<p class="card">Update to play: this run is newer than your copy of the app.</p>`
      }
      ${isOwn ? html`<challenge-form class="card" .run=${run}></challenge-form>` : nothing}
      <div class="row">
        <a class="button" href=${file} download="chomp-duel-${run.id.slice(0, 8)}.json"
          >${icon(DOWNLOAD_ICON)} Save run file</a
        >
        ${isOwn && !this.snapshot.account ? nothing : html`<share-button label="Share link" .text=${`${location.origin}/runs/${run.id}`}></share-button>`}
      </div>
      <open-run-file></open-run-file>
    </div>`;
  }
}
