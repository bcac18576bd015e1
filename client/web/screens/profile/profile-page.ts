import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { accountLinks } from '../account/links.ts';
import { adoptStrayRuns, listSettled, signOut, Stored } from '../../device/device.ts';
import { avatar, lantern } from '../../ui/actors.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { figures } from '../../ui/figures.ts';
import { CHARTED_RESULTS, pointsChart } from './points-chart.ts';
import './run-list.ts';
import { standing } from './standing.ts';
import './profile.css';

@customElement('profile-page')
export class ProfilePage extends DeviceElement {
  private readonly settled = new Stored(this, listSettled, () => [CHARTED_RESULTS]);

  private async signOut(): Promise<void> {
    const { waiting } = this.snapshot;
    const question = {
      title: say(PROFILE.unsynced, { count: waiting }),
      text: say(PROFILE.unsyncedHint),
      action: say(PROFILE.signOutAnyway),
    };
    if (waiting === 0 || (await confirmInSheet(question))) await signOut();
  }

  protected override render(): TemplateResult {
    const { profile, unconfirmedPoints, strayRuns } = this.snapshot;
    const leave = (): Promise<void> => this.perform(() => this.signOut());
    return html`<div class="page">
      ${profile ? standing(profile, lantern(), unconfirmedPoints) : guestStanding()}
      ${profile && pointsChart(this.settled.value ?? [], profile.points - unconfirmedPoints)}
      <section class="card stack">
        <h2>${say(PROFILE.bests)}</h2>
        ${this.bests()}
      </section>
      <section class="card stack">
        <h2>${say(PROFILE.runs)}</h2>
        <run-list class="stack"></run-list>
        <button class="button" ?hidden=${strayRuns === 0} @click=${() => this.perform(adoptStrayRuns)}>
          ${say(PROFILE.addRuns, { count: strayRuns })}
        </button>
        <open-run-file></open-run-file>
      </section>
      ${this.problemLine()}
      ${profile && html`<button class="button" @click=${leave}>${say(PROFILE.signOut)}</button>`}
    </div>`;
  }

  private bests(): TemplateResult {
    const named = MODES.map((mode) => {
      const best = this.snapshot.bests[mode];
      return [
        modeTitle(mode),
        best
          ? html`<a href=${pageUrl('/runs/:id', { id: best.runId })}>${formatNumber(best.score)}</a>`
          : say(PROFILE.noBest),
      ];
    });
    return figures(Object.fromEntries(named));
  }
}

const guestStanding = (): TemplateResult =>
  html`<section class="booth stack centred">
    ${avatar(lantern())}
    <h1>${say(PROFILE.guest)}</h1>
    <p class="muted">${say(PROFILE.guestHint)}</p>
    <div class="row">${accountLinks()}</div>
  </section>`;
