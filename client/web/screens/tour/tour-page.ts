import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { countEachMedal, stageToPlay } from '../../../../shared/tour/medals.ts';
import { STREETS, TOUR } from '../../../../shared/words/en/tour.ts';
import { say } from '../../../../shared/words/say.ts';
import { prefer, type Preferences } from '../../base/preferences.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { medalTally } from '../../ui/medals.ts';
import { learn } from './learn.ts';
import { prizeShelf } from './prize-shelf.ts';
import { street } from './street.ts';
import './tour-page.css';

/** The map of the Tour, its prizes, and Learn. */
@customElement('tour-page')
export class TourPage extends DeviceElement {
  private wear(skin: Preferences['skin']): void {
    prefer({ skin });
    this.requestUpdate();
  }

  private showLearn(): void {
    const section = this.querySelector<HTMLElement>('#learn')!;
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const bests = this.snapshot.stageBests;
    const stage = stageToPlay(bests);
    return html`<div class="page">
      <div class="heading">
        <h1>${say(TOUR.title)}</h1>
        <p class="tally">${medalTally(countEachMedal(bests))}</p>
      </div>
      <p class="muted">${say(stage ? TOUR.pitch : TOUR.allGold)}</p>
      <div class="row ways">
        ${stage ? html`<a class="button primary large" href=${pageUrl('/', { stage })}>${say(TOUR.play, { stage })}</a>` : nothing}
        <button class="button large" @click=${this.showLearn}>${say(TOUR.learn)}</button>
      </div>
      <div class="streets">
        ${STREETS.map((_, index) => street(bests, index + 1))} ${prizeShelf(bests, (skin) => this.wear(skin))}
      </div>
      ${learn()}
    </div>`;
  }
}
