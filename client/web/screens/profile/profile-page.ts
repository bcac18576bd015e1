import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { accountLinks } from '../account/links.ts';
import { adoptStrayRuns, signOut } from '../../device/device.ts';
import { avatar, lantern } from '../../ui/actors.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';
import { counted } from '../../ui/format.ts';
import { pointsChart } from './points-chart.ts';
import './run-list.ts';
import { standing } from './standing.ts';
import './profile.css';

@customElement('profile-page')
export class ProfilePage extends DeviceElement {
  private async signOut(): Promise<void> {
    const { waiting } = this.snapshot;
    const question = {
      title: `${counted(waiting, 'change')} not synced yet`,
      text: 'Nothing is lost: it stays on this device, and is sent when you next sign in here.',
      action: 'Sign out anyway',
    };
    if (waiting === 0 || (await confirmInSheet(question))) await signOut();
  }

  protected override render(): TemplateResult {
    const { profile, challenges, strayRuns } = this.snapshot;
    const leave = (): Promise<void> => this.perform(() => this.signOut());
    return html`<div class="page">
      ${profile ? standing(profile, lantern()) : guestStanding()}
      ${profile && pointsChart(challenges, profile.username)}
      <section class="card stack">
        <h2>Best scores</h2>
        ${this.bests()}
      </section>
      <section class="card stack">
        <h2>Runs</h2>
        <run-list class="stack"></run-list>
        <button class="button" ?hidden=${strayRuns === 0} @click=${() => this.perform(adoptStrayRuns)}>
          Add ${counted(strayRuns, 'run')} from this device
        </button>
        <open-run-file></open-run-file>
      </section>
      ${this.problemLine()} ${profile && html`<button class="button" @click=${leave}>Sign out</button>`}
    </div>`;
  }

  private bests(): TemplateResult {
    const named = MODES.map((mode) => {
      const best = this.snapshot.bests[mode];
      return [modeTitle(mode), best ? html`<a href="/runs/${best.runId}">${best.score}</a>` : '–'];
    });
    return figures(Object.fromEntries(named));
  }
}

const guestStanding = (): TemplateResult =>
  html`<section class="booth stack centred">
    ${avatar(lantern())}
    <h1>Guest</h1>
    <p class="muted">Your runs live on this device. An account keeps them safe, and lets you stake them.</p>
    <div class="row">${accountLinks()}</div>
  </section>`;
