import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { say } from '../../../../shared/words/say.ts';
import { type ApiError, getRun } from '../../device/device.ts';
import { AppElement } from '../../base/element.ts';
import { playerName, playerText } from '../../ui/player-name.ts';

/** The stake's run and the attempt, side by side. */
@customElement('challenge-replays')
export class ChallengeReplays extends AppElement {
  @property({ attribute: false }) challenge!: Challenge;
  /** Each is a run, or the reason why it cannot be had. */
  @state() private runs: (Run | string)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  private async load(): Promise<void> {
    const { runId, attemptRunId = '' } = this.challenge;
    this.runs = await Promise.all(
      [runId, attemptRunId].map((id) => getRun(id).catch((error: ApiError) => error.message)),
    );
  }

  protected override render(): TemplateResult[] {
    const players = [this.challenge.from, this.challenge.to ?? ''];
    return this.runs.map(
      (run, side) =>
        html`<section aria-label=${say(CHALLENGE.runOf, { name: playerText(players[side]) })}>
          ${
            typeof run === 'string'
              ? html`<p class="card muted">${run}</p>`
              : html`<a class="button quiet" href=${pageUrl('/runs/:id', { id: run.id })}
                    >${playerName(players[side])}</a
                  >
                  <run-viewer .run=${run} startsQuiet></run-viewer>`
          }
        </section>`,
    );
  }
}
