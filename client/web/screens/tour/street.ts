import { html, nothing, type TemplateResult } from 'lit';
import { stageMaze } from '../../../../shared/maze-game/mazes/names.ts';
import { streetOf } from '../../../../shared/maze-game/tour/stages.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import {
  bestOn,
  isOpen,
  medalFor,
  type StageBests,
  STAGES,
  stageToPlay,
} from '../../../../shared/tour/medals.ts';
import { MEDAL_NAMES, RIVALS, STREETS, TOUR } from '../../../../shared/words/en/tour.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { wallColor } from '../../art/palette.ts';
import { avatar } from '../../ui/actors.ts';
import { medalIcon, rivalFace } from '../../ui/medals.ts';
import { backdrop } from './backdrops.ts';

/** One street of the map, in the colour of its walls. */
export function street(bests: StageBests, number: number): TemplateResult {
  const { name, about } = STREETS[number - 1];
  const stages = STAGES.filter((stage) => streetOf(stage) === number);
  return html`<section class="street" style="color:${wallColor(number)}" aria-labelledby="street-${number}">
    ${backdrop(number)}
    <h2 id="street-${number}">${say(name)}</h2>
    <p>${say(about)}</p>
    <ol>
      ${stages.map((stage) => html`<li>${isOpen(bests, stage) ? openStall(bests, stage) : shutStall(stage)}</li>`)}
    </ol>
  </section>`;
}

const sign = (stage: number): TemplateResult =>
  html`${avatar(rivalFace(stage))}<i>${formatNumber(stage)}</i>`;

const shutStall = (stage: number): TemplateResult =>
  html`<a class="stall" role="link" aria-disabled="true" aria-label=${say(TOUR.linkLocked, { stage })}>
    ${sign(stage)}
  </a>`;

function openStall(bests: StageBests, stage: number): TemplateResult {
  const score = bestOn(bests, stage);
  const medal = medalFor(stage, score);
  const isRelaxed = bests[stageMaze(stage)]?.relaxed;
  const rival = say(RIVALS[stage - 1].name);
  const record = { stage, rival, score, medal: say(medal ? MEDAL_NAMES[medal] : TOUR.noMedal) };
  const label =
    score > 0
      ? say(isRelaxed ? TOUR.linkRelaxed : TOUR.linkPlayed, record)
      : say(TOUR.linkNew, { stage, rival });
  return html`<a
    class="stall ${medal ?? ''}"
    href=${pageUrl('/', { stage })}
    aria-label=${label}
    aria-current=${stage === stageToPlay(bests) ? 'step' : nothing}
  >
    ${sign(stage)}${medal ? medalIcon(medal) : nothing} <b>${rival}</b>
    ${score > 0 ? html`<small>${formatNumber(score)}</small>` : nothing}
    ${isRelaxed ? html`<small>${say(TOUR.relaxed)}</small>` : nothing}
  </a>`;
}
