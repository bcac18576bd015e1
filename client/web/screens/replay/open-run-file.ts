import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MAX_RUN_FILE_BYTES, parseRunFile } from '../../../../shared/maze-game/run-file.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { verifyRun } from '../../../../shared/maze-game/verify.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { REPLAY } from '../../../../shared/words/en/replay.ts';
import { SEALS } from '../../../../shared/words/en/seals.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { navigate } from '../../base/router.ts';
import { findUnplayedIn } from '../../device/device.ts';
import { keepRunFile } from '../../device/run-files.ts';
import '../../ui/run-viewer.ts';
import './open-run-file.css';

/** Picks a run file, checks its score, and plays it in place or races it. It emits `opened`. */
@customElement('open-run-file')
export class OpenRunFile extends AppElement {
  @state() private run?: Run;
  @state() private problem = '';

  private async open({ target }: { target: HTMLInputElement }): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    // One byte past the limit is enough for the parser to refuse it.
    const parsed = parseRunFile(await file.slice(0, MAX_RUN_FILE_BYTES + 1).text());
    const verdict = parsed.ok ? verifyRun(parsed.run) : parsed;
    const isUnplayed = verdict.ok && (await findUnplayedIn(verdict.run.maze));
    this.run = verdict.ok && !isUnplayed ? verdict.run : undefined;
    if (verdict.ok) this.problem = isUnplayed ? say(SEALS.attemptFirst) : '';
    else this.problem = say(REPLAY.badFile, { file: file.name, reason: verdict.error.message });
    target.value = '';
    this.dispatchEvent(new CustomEvent('opened', { detail: this.run }));
  }

  private async race(): Promise<void> {
    if (this.run) navigate(pageUrl('/', { race: await keepRunFile(this.run) }));
  }

  protected override render(): TemplateResult {
    return html`<label class="button"
        >${say(REPLAY.openFile)}<input type="file" @change=${this.open}
      /></label>
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      ${
        this.run
          ? html`<p>
                ${say(REPLAY.scoreHolds, { score: this.run.score })}
                ${this.run.relaxed ? say(PACE.playedRelaxed) : nothing}
              </p>
              <run-viewer .run=${this.run}></run-viewer>
              <button class="button primary large" @click=${this.race}>${say(REPLAY.race)}</button>`
          : nothing
      }`;
  }
}
