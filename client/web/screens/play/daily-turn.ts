import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DAY_MS } from '../../../../shared/challenges/deadlines.ts';
import { formatTime } from '../../../../shared/words/dates.ts';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { todayUtc } from './plan.ts';

/** The Daily turns at midnight UTC, which is another hour for most players. */
@customElement('daily-turn')
export class DailyTurn extends AppElement {
  protected override render(): TemplateResult {
    const turn = new Date(Date.parse(todayUtc()) + DAY_MS).toISOString();
    return html`${say(VISIT.dailyTurns, { time: formatTime(turn) })}`;
  }
}
