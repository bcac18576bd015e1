import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { parseMazeName } from '../../../../shared/maze-game/mazes/names.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import type { Match } from './match.ts';
import { dailyStreak } from './streak.ts';
import '../challenges/challenge-form.ts';
import '../../ui/share-button.ts';

/** The part of the ticket that needs storage: the challenge form, the replay, and the Daily's result. */
@customElement('ticket-stub')
export class TicketStub extends DeviceElement {
  @property({ attribute: false }) match!: Match;

  private dailyResult(date: string): string {
    const { score, level } = this.match.scene.game;
    const streak = dailyStreak(this.snapshot.dailyDates, date);
    return [
      `Chomp Duel Daily ${date}`,
      `🏮 ${score} points, level ${level}`,
      `🔥 ${streak}-day streak`,
      `${location.origin}/?mode=daily`,
    ].join('\n');
  }

  protected override render(): TemplateResult {
    const { run, plan } = this.match;
    const maze = parseMazeName(run.maze);
    const opponent = plan.context.challengeId ? plan.rival?.name : plan.context.opponent;
    return html`<challenge-form .run=${run} .opponent=${opponent}></challenge-form>
      <div class="row">
        <a class="button quiet" href="/runs/${run.id}">Watch the replay</a>
        ${maze?.kind === 'daily' ? html`<share-button label="Share result" .text=${this.dailyResult(maze.date)}></share-button>` : nothing}
      </div>`;
  }
}
