import { html, type TemplateResult } from 'lit';
import { streetOf } from '../../../../../shared/maze-game/tour/stages.ts';
import { medalScores, MEDALS } from '../../../../../shared/tour/medals.ts';
import { MEDAL_TARGETS } from '../../../../../shared/words/en/stage.ts';
import { MEDAL_NAMES, RIVALS, STREETS, TOUR } from '../../../../../shared/words/en/tour.ts';
import { formatNumber } from '../../../../../shared/words/numbers.ts';
import { say } from '../../../../../shared/words/say.ts';
import { wallColor } from '../../../art/palette.ts';
import { avatar } from '../../../ui/actors.ts';
import { medalIcon, rivalFace } from '../../../ui/medals.ts';

/** On the start screen: where this is, who is to be raced, and what each medal takes. */
export function stagePoster(stage: number, best: number): TemplateResult {
  const street = streetOf(stage);
  const { name, says } = RIVALS[stage - 1];
  return html`<div class="poster">
    <h1 style="color:${wallColor(street)}">
      ${say(TOUR.stageAndStreet, { stage, street: say(STREETS[street - 1].name) })}
    </h1>
    <div class="greeting">
      ${avatar(rivalFace(stage))}
      <p><b>${say(name)}</b> ${say(says)}</p>
    </div>
    ${medalRow(stage, best)}
  </div>`;
}

/** The three medals, lit as far as a score reaches. */
export function medalRow(stage: number, score: number): TemplateResult {
  return html`<p class="medal-row">
    ${MEDALS.map((medal) => {
      const target = medalScores(stage)[medal];
      const isWon = score >= target;
      const label = say(MEDAL_TARGETS[isWon ? 'won' : 'unwon'], {
        medal: say(MEDAL_NAMES[medal]),
        score: target,
      });
      return html`<span role="img" aria-label=${label} class=${isWon ? `${medal} won` : ''}>
        ${medalIcon(medal, isWon)}${formatNumber(target)}
      </span>`;
    })}
  </p>`;
}
