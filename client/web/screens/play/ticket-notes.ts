import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { formatDuration } from '../../../../shared/maze-game/duration.ts';
import { RUSH } from '../../../../shared/maze-game/run.ts';
import { GAME_OVER, RUN_FIGURES } from '../../../../shared/words/en/game-over.ts';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { DeviceController } from '../../device/snapshot.ts';
import { figures } from '../../ui/figures.ts';
import type { Match } from './match.ts';
import { type Goal, nextGoal } from './next-goal.ts';
import { figuresOf } from './run-figures.ts';
import './ticket-notes.css';

/** What the ticket says between the score and Play again: the game's figures, and what to aim for next. */
@customElement('ticket-notes')
export class TicketNotes extends AppElement {
  @property({ attribute: false }) match!: Match;
  @property({ type: Number }) previousBest = 0;
  private readonly device = new DeviceController(this);

  /** Asked of the device, since not every run counts. */
  private get isNewBest(): boolean {
    const { id, score } = this.match.run;
    const { bests, stageBests } = this.device.snapshot;
    const records = Object.values({ ...bests, ...stageBests });
    return score > this.previousBest && records.some((best) => best.runId === id && best.score === score);
  }

  private rosette(): TemplateResult | typeof nothing {
    if (this.match.isRelaxed) return html`<span class="rosette relaxed">${say(PACE.relaxed)}</span>`;
    return this.isNewBest ? html`<span class="rosette">${say(GAME_OVER.newBest)}</span>` : nothing;
  }

  protected override render(): TemplateResult {
    const { match, previousBest } = this;
    const { occasion, rival } = match.plan;
    const { game } = match.scene;
    // An attempt cannot be played again, so its stake is nothing to aim for.
    const goal = nextGoal(game, match.isRelaxed ? 0 : previousBest, occasion?.attempt ? undefined : rival);
    return html`${this.rosette()} ${guard([match], () => runFigures(match))}
    ${occasion?.goal?.(match) ?? goalBar(goal)}`;
  }
}

function runFigures({ run, scene }: Match): TemplateResult {
  const { dots, ghosts, bestChain } = figuresOf(run);
  return figures({
    [say(RUN_FIGURES.dots)]: dots,
    ...(ghosts > 0 && { [say(RUN_FIGURES.ghosts)]: ghosts, [say(RUN_FIGURES.bestChain)]: bestChain }),
    ...(run.rules === RUSH
      ? { [say(RUN_FIGURES.halves)]: scene.game.level - 1 }
      : { [say(RUN_FIGURES.time)]: formatDuration(run.ticks) }),
  });
}

export const goalBar = ({ aim, remainder, reached }: Goal): TemplateResult =>
  html`<p class="goal" style="--reached:${100 * reached}%"><b>${aim}</b> <span>${remainder}</span></p>`;
