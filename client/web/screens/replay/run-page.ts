import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { canBeStaked } from '../../../../shared/challenges/stakes.ts';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { formatRunFile } from '../../../../shared/maze-game/run-file.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { REPLAY } from '../../../../shared/words/en/replay.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import type { FoundRun } from '../../../../sw/store/runs.ts';
import { findOwnRun, findSealing, findUnplayedIn, getRun, recheckRun, Stored } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { modeName } from '../../ui/mode-name.ts';
import { playerLink } from '../../ui/player-name.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { unplayedMaze } from '../../ui/unplayed-maze.ts';
import '../challenges/challenge-form.ts';
import '../../ui/share-button.ts';
import './open-run-file.ts';
import '../../ui/run-viewer.ts';

/** Anybody's run: to watch, race, keep as a file or share. */
@customElement('run-page')
export class RunPage extends DeviceElement {
  @property() runId = '';
  /** The player has just signed in to stake it, so the form comes before the replay. */
  private readonly isToStake = new URLSearchParams(location.search).has('stake');
  @state() private run?: FoundRun;
  @state() private isOwn = false;
  /** A run file has been opened, and is shown in the run's place. */
  @state() private showsFile = false;
  /** The page of a contest in the run's maze that the player has yet to play. */
  @state() private unplayed?: string;
  private readonly sealing = new Stored(this, findSealing, () => [this.runId.toLowerCase()]);

  override connectedCallback(): void {
    super.connectedCallback();
    void this.perform(async () => {
      const id = this.runId.toLowerCase();
      const own = await findOwnRun(id);
      this.isOwn = own !== undefined;
      const run: FoundRun = own ?? (await getRun(id));
      this.unplayed = await findUnplayedIn(run.maze);
      this.run = run;
      if (!own) await this.recheck(run);
    });
  }

  /** What is shown may be a copy, of a run whose player has gone or that the host has removed. */
  private async recheck({ id, username }: FoundRun): Promise<void> {
    try {
      const checked = await recheckRun(id);
      if (checked.username !== username) this.run = checked;
    } catch (error) {
      this.run = undefined;
      throw error;
    }
  }

  protected override render(): TemplateResult {
    const { run, showsFile } = this;
    const opened = ({ detail }: CustomEvent<FoundRun | undefined>): void =>
      void (this.showsFile = Boolean(detail));
    return html`<div class="page">
      ${run && !showsFile ? this.runView(run) : html`<h1>${say(REPLAY.title)}</h1>`}
      ${this.problem && !showsFile ? emptyState(lostStall(), say(REPLAY.noRun), this.problem) : nothing}
      ${run || this.problem ? html`<open-run-file @opened=${opened}></open-run-file>` : nothing}
      ${run && !showsFile && !this.isOwn ? html`<report-button kind="run" .subject=${run.id}></report-button>` : nothing}
    </div>`;
  }

  private runView(run: FoundRun): TemplateResult {
    if (this.unplayed)
      return html`<h1>${say(REPLAY.title)}</h1>
        ${unplayedMaze(this.unplayed)}`;
    const { id, score, username: name } = run;
    const address = this.runId.toLowerCase();
    // No link leads another device to a guest's run, or to one that is set aside or sealed.
    const isLocal = this.isOwn && (!this.snapshot.account || address !== id || this.sealing.value);
    const mode = modeName(run);
    const file = `data:application/json,${encodeURIComponent(formatRunFile(run))}`;
    const link = location.origin + pageUrl('/runs/:id', { id });
    const form =
      this.isOwn && canBeStaked(run)
        ? html`<challenge-form class="card" .run=${run}></challenge-form>`
        : nothing;
    return html`<h1>
        ${name ? sayWith(REPLAY.theirRun, { name: playerLink(name), score, mode }) : say(REPLAY.yourRun, { score, mode })}
      </h1>
      ${this.isToStake ? form : nothing}
      ${
        canPlay(run)
          ? html`<run-viewer .run=${run}></run-viewer>
              <a class="button primary large" href=${pageUrl('/', { race: address })}>${say(REPLAY.race)}</a>`
          : html`<p class="card">${say(REPLAY.needsUpdate)}</p>`
      }
      ${this.isToStake ? nothing : form}
      <div class="row">
        <a class="button" href=${file} download="chomp-duel-${id.slice(-8)}.json">
          ${icon(DOWNLOAD_ICON)} ${say(REPLAY.saveFile)}
        </a>
        ${isLocal ? nothing : html`<share-button label=${say(REPLAY.shareLink)} .text=${link}></share-button>`}
      </div>`;
  }
}
