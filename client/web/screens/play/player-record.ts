import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { modeOf, type Terms } from '../../../../shared/maze-game/play-modes.ts';
import { SCOREBOARD } from '../../../../shared/words/en/play.ts';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { sayWith } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { DeviceController } from '../../device/snapshot.ts';
import { liveNumber } from '../../ui/scoreboard.ts';
import { bestScore, todayUtc } from './plan.ts';
import { dailyStreak } from './streak.ts';

/** On the start screen, how the player has done at a mode or a stage. */
@customElement('player-record')
export class PlayerRecord extends AppElement {
  @property({ attribute: false }) terms!: Terms;
  private readonly device = new DeviceController(this);

  protected override render(): TemplateResult {
    const { snapshot } = this.device;
    const streak = modeOf(this.terms) === 'daily' ? dailyStreak(snapshot.dailyDates, todayUtc()) : 0;
    return html`<span
        >${sayWith(SCOREBOARD.best, { score: liveNumber(bestScore(snapshot, this.terms)) })}</span
      >
      ${streak > 0 ? html`<span>${sayWith(VISIT.streak, { count: streak, number: liveNumber(streak) })}</span>` : ''}`;
  }
}
