import { html, svg, type TemplateResult } from 'lit';
import { STAGE_COUNT } from '../../../shared/maze-game/mazes/names.ts';
import { type Medal, type MedalCounts, MEDALS } from '../../../shared/tour/medals.ts';
import { MEDAL_COUNTS } from '../../../shared/words/en/tour.ts';
import { formatNumber } from '../../../shared/words/numbers.ts';
import { say } from '../../../shared/words/say.ts';
import { RIVAL_FACES } from '../art/rival-faces.ts';
import { shapes } from './actors.ts';
import './medals.css';

/** Each has a device of its own, so that colour is not needed to tell them apart. */
const DEVICES: Record<Medal, string> = {
  bronze: 'M9.6 14a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0',
  silver: 'm12 9.5 3.6 4.5-3.6 4.5L8.4 14z',
  gold: 'm12 8.5 1.6 3.5 3.8.4-2.8 2.6.8 3.7-3.4-1.9-3.4 1.9.8-3.7-2.8-2.6 3.8-.4z',
};

export const medalIcon = (medal: Medal, isWon = true): TemplateResult =>
  html`<svg class="medal ${medal} ${isWon ? '' : 'unwon'}" viewBox="0 0 24 24" aria-hidden="true">
    <path class="ribbon" d="M5 0h5l2 3.5L14 0h5l-4 8H9z" />
    <circle cx="12" cy="14" r="8.5" />
    <path class="device" d=${DEVICES[medal]} />
  </svg>`;

/** Each medal with its count, for an element of the class `tally`. */
export const medalTally = (counts: MedalCounts): TemplateResult[] =>
  MEDALS.map((medal) => {
    const count = counts[medal];
    const label = say(MEDAL_COUNTS[medal], { count, stages: STAGE_COUNT });
    return html`<span role="img" aria-label=${label} title=${label}>
      ${medalIcon(medal, count > 0)}${formatNumber(count)}
    </span>`;
  });

/** An actor, as in `actors.ts`. */
export const rivalFace = (stage: number): TemplateResult =>
  svg`<g stroke-linecap="round" stroke-linejoin="round">${shapes(RIVAL_FACES[stage - 1])}</g>`;
