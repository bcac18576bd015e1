// The parts of a stage's ticket.
import { html, nothing, type TemplateResult } from 'lit';
import { STAGE_COUNT, stageMaze } from '../../../../../shared/maze-game/mazes/names.ts';
import type { Game } from '../../../../../shared/maze-game/state.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import {
  bestOn,
  isOpen,
  medalFor,
  medalScores,
  nextMedal,
  type StageBests,
} from '../../../../../shared/tour/medals.ts';
import { hasEarned, PRIZE_NAMES } from '../../../../../shared/tour/prizes.ts';
import { AIMS, STAGE, WON_MEDAL } from '../../../../../shared/words/en/stage.ts';
import { SKIN_NAMES, TOUR } from '../../../../../shared/words/en/tour.ts';
import { say } from '../../../../../shared/words/say.ts';
import { EARNED_PLAYERS } from '../../../art/earned-skins.ts';
import { avatar, lantern } from '../../../ui/actors.ts';
import type { Outcome } from '../../../ui/contest/contest-result.ts';
import { raceOutcome } from '../contest/outcome.ts';
import type { Match } from '../match.ts';
import { nextGoal, scoreGoal } from '../next-goal.ts';
import type { Rival } from '../plan.ts';
import { goalBar } from '../ticket-notes.ts';
import { medalRow } from './poster.ts';

export function stageResult({ scene: { game } }: Match, stage: number, rival: Rival): TemplateResult {
  return html`<contest-result
      class=${medalFor(stage, game.score) ?? ''}
      .score=${game.score}
      .rival=${rival}
      .outcome=${outcomeOf(game, stage, rival)}
    ></contest-result>
    ${medalRow(stage, game.score)}`;
}

/** Bronze is a step forward, so it is not dressed as the lost race that it also is. */
function outcomeOf(game: Game, stage: number, rival: Rival): Outcome {
  const medal = medalFor(stage, game.score);
  const { kind } = raceOutcome(game.score, rival.score);
  return {
    kind: medal && kind === 'lost' ? 'void' : kind,
    headline: say(medal ? WON_MEDAL[medal] : STAGE.noMedal),
    detail: ending(game),
  };
}

function ending({ dotsLeft, prizePoints, tick, rules }: Game): string {
  if (dotsLeft === 0) return say(STAGE.bonus, { bonus: prizePoints });
  return say(tick === rules.lastTick ? STAGE.outOfTime : STAGE.dotsLeft, { count: dotsLeft });
}

const including = (bests: StageBests, stage: number, score: number): StageBests => ({
  ...bests,
  [stageMaze(stage)]: { score: Math.max(score, bestOn(bests, stage)) },
});

/** Any skin that this game has unlocked, and the first medal that the player still lacks. */
export function stageGoal({ scene: { game } }: Match, stage: number, before: StageBests): TemplateResult {
  const after = including(before, stage, game.score);
  const medal = nextMedal(stage, bestOn(after, stage));
  const target = medal && medalScores(stage)[medal];
  const goal = target
    ? scoreGoal(say(AIMS[medal], { score: target }), game.score, target)
    : nextGoal(game, bestOn(before, stage));
  const prizes = PRIZE_NAMES.filter((prize) => hasEarned(after, prize) && !hasEarned(before, prize));
  return html`${prizes.map(
    (prize) =>
      html`<p class="prize">
        ${avatar(lantern(0, 0, 20, EARNED_PLAYERS[prize]))}
        ${say(STAGE.newSkin, { skin: say(SKIN_NAMES[prize]) })}
      </p>`,
  )}
  ${goalBar(goal)}`;
}

/** It takes Play again's place as the main button once this game has a medal. */
export function nextStageLink({ scene: { game } }: Match, stage: number, before: StageBests): unknown {
  const look = medalFor(stage, game.score) ? 'primary large onward' : '';
  if (stage === STAGE_COUNT)
    return look
      ? html`<a class="button ${look}" href=${pageUrl('/tour')}>${say(STAGE.finished)}</a>`
      : nothing;
  if (!isOpen(including(before, stage, game.score), stage + 1)) return nothing;
  return html`<a class="button ${look}" href=${pageUrl('/', { stage: stage + 1 })}>${say(TOUR.next)}</a>`;
}
