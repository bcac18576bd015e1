import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { canBeStaked } from '../../../../shared/challenges/stakes.ts';
import { parseMazeName } from '../../../../shared/maze-game/mazes/names.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { findPage } from '../../../../shared/protocol/pages.ts';
import { GAME_OVER } from '../../../../shared/words/en/game-over.ts';
import { say } from '../../../../shared/words/say.ts';
import { holdTaps } from '../../base/hold-taps.ts';
import { addressOfRun } from '../../device/device.ts';
import { Stored } from '../../device/stored.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { withPace } from '../../ui/mode-name.ts';
import type { Match } from './match.ts';
import { dailyStreak } from './streak.ts';
import '../challenges/challenge-form.ts';
import '../../ui/share-button.ts';

function wayBackTo(address: string): string {
  if (address.startsWith(pageUrl('/leagues'))) return say(GAME_OVER.backToLeague);
  return say(findPage(address) === '/d/:code' ? GAME_OVER.backToDuel : GAME_OVER.backToChallenge);
}

/** The part of the ticket that needs storage: the challenge form, the replay, and the Daily's result. */
@customElement('ticket-stub')
export class TicketStub extends DeviceElement {
  @property({ attribute: false }) match!: Match;
  private readonly address = new Stored(
    this,
    ({ run }: Match) => addressOfRun(run),
    () => [this.match],
  );

  override connectedCallback(): void {
    super.connectedCallback();
    holdTaps(this);
  }

  private dailyResult(date: string): string {
    const { score, level } = this.match.scene.game;
    const streak = dailyStreak(this.snapshot.dailyDates, date);
    const link = location.origin + pageUrl('/', { mode: 'daily' });
    return say(GAME_OVER.dailyResult, {
      date: withPace(date, this.match.run),
      score,
      level,
      count: streak,
      link,
    });
  }

  protected override render(): TemplateResult {
    const { run, plan } = this.match;
    const maze = parseMazeName(run.maze);
    const { opponent, returnTo } = plan.context;
    const form = canBeStaked(run)
      ? html`<challenge-form .run=${run} .opponent=${opponent} .returnTo=${returnTo}></challenge-form>`
      : nothing;
    return html`${returnTo ? html`<a class="button mint" href=${returnTo}>${wayBackTo(returnTo)}</a>` : nothing}
      ${plan.occasion?.attempt?.stub?.(this.match) ?? form}
      <div class="row">
        <a class="button quiet" href=${pageUrl('/runs/:id', { id: this.address.value ?? run.id })}
          >${say(GAME_OVER.watchReplay)}</a
        >
        ${maze?.kind === 'daily' ? html`<share-button label=${say(GAME_OVER.shareResult)} .text=${this.dailyResult(maze.date)}></share-button>` : nothing}
      </div>`;
  }
}
