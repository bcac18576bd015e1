import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { canPlay } from '../../../../../shared/maze-game/game.ts';
import type { Run } from '../../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { DUEL } from '../../../../../shared/words/en/duel.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { say } from '../../../../../shared/words/say.ts';
import { getRun } from '../../../device/device.ts';
import { ownSide, rivalSide } from '../../../ui/contest/sides.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { type Lane, RunViewer } from '../../../ui/run-viewer.ts';
import { liveNumber } from '../../../ui/scoreboard.ts';
import { duellist } from './face-off.ts';

/** Fetches both attempts, and shows them side by side. */
@customElement('duel-replays')
export class DuelReplays extends DeviceElement {
  @property() ownId = '';
  @property() theirId = '';
  @property() opponent = '';
  @state() private runs?: Run[];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  private readonly load = (): Promise<void> =>
    this.perform(
      async () => (this.runs = await Promise.all([this.ownId, this.theirId].map((id) => getRun(id)))),
    );

  protected override render(): unknown {
    if (this.problem) {
      return html`<div class="card stack centred">
        <p class="muted">${this.problem}</p>
        <button class="button" @click=${this.load}>${say(PAGES.tryAgain)}</button>
      </div>`;
    }
    if (!this.runs?.every(canPlay)) return nothing;
    const [own, theirs] = this.runs;
    return html`<pair-viewer
      .run=${own}
      .beside=${theirs}
      .opponent=${this.opponent}
      startsQuiet
    ></pair-viewer>`;
  }
}

/** The player's run and their opponent's under one clock, with a bar that leans toward whoever leads. */
@customElement('pair-viewer')
export class PairViewer extends RunViewer {
  @property({ attribute: false }) beside!: Run;
  @property() opponent = '';

  protected override get runs(): Run[] {
    return [this.run, this.beside];
  }

  protected override screens(): TemplateResult {
    const [own, theirs] = this.lanes.map(({ scene }) => scene.game.score);
    const rival = rivalSide(duellist(this.opponent));
    return html`<div class="lanes" style="--share:${own + theirs === 0 ? 50 : (100 * own) / (own + theirs)}%">
      ${this.lane(this.lanes[0], ownSide().face, say(DUEL.yourRun))}
      ${this.lane(this.lanes[1], rival.face, say(CHALLENGE.runOf, { name: rival.name }))}
    </div>`;
  }

  private lane(lane: Lane, face: TemplateResult, label: string): TemplateResult {
    return html`<section aria-label=${label}>
      <a href=${pageUrl('/runs/:id', { id: lane.run.id })}
        ><span class="visually-hidden">${label}</span> ${face} ${liveNumber(lane.scene.game.score)}</a
      >
      ${this.screen(lane, label)}
    </section>`;
  }
}
