// Small drawn scenes, for pages that have nothing else to show.
import { html, svg, type TemplateResult } from 'lit';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';
import { CREAM, GROUND, MINT, RED, SLAB } from '../art/palette.ts';
import { ghost, lantern } from './actors.ts';
import './scenes.css';

const picture = (height: number, content: TemplateResult): TemplateResult =>
  html`<svg class="scene" viewBox="0 0 130 ${height}" aria-hidden="true">${content}</svg>`;

const dots = (path: string): TemplateResult =>
  svg`<path d=${path} stroke=${CREAM} stroke-width="2.4" stroke-dasharray="0 7" />`;

const mutter = (x: number, y: number, words: string): TemplateResult =>
  svg`<text x=${x} y=${y} fill=${MINT}>${words}</text>`;

const AWNING_STRIPES = [RED, CREAM, RED, CREAM, RED, CREAM, RED];

/** A market stall under a striped awning, with `cast` behind its counter. */
function stall(cast: TemplateResult): TemplateResult {
  const stripes = AWNING_STRIPES.map(
    (color, index) =>
      svg`<path d="M${26.5 + index * 11} 3h11L${30 + index * 14} 15a7 6 0 0 1-14 0z" fill=${color} />`,
  );
  return picture(
    72,
    svg`<path d="M25 14v42M105 14v42" stroke="#453b80" stroke-width="2.5" />
      <path d="M26 14h78v42H26z" fill=${SLAB} opacity=".6" />
      ${stripes} ${cast}
      <rect x="17" y="55" width="96" height="15" rx="5" fill=${SLAB} stroke=${MINT} />
      ${dots('M30 62.5h71')}`,
  );
}

export const chaseScene = (): TemplateResult =>
  picture(
    28,
    svg`${ghost(3, 12, 14, 1)} ${ghost(2, 34, 15, 1.6)} ${ghost(0, 55, 14, 1)} ${dots('M99 14h15')}
      ${lantern(85, 14)} <circle cx="124" cy="14" r="3.5" fill=${CREAM} />`,
  );

export const quietStall = (): TemplateResult =>
  stall(svg`${lantern(58, 44.5, 2)} ${mutter(71, 38, say(PAGES.snore))}`);

export const waitingStall = (): TemplateResult =>
  stall(svg`${ghost(1, 42, 44, 1)} ${ghost(0, 65, 42)} ${ghost(3, 88, 44, -1)}`);

export const ticketStall = (): TemplateResult =>
  stall(svg`${lantern(48, 42)}
    <g transform="rotate(-12 78 40)">
      <path d="M65 33h27v4.5a2.5 2.5 0 0 0 0 5V47H65v-4.5a2.5 2.5 0 0 0 0-5z" fill=${MINT} />
      <path d="M71 38h9m-9 4h6m8-6v1m0 2.5v1m0 2.5v1" stroke=${GROUND} stroke-width="1.2" />
    </g>`);

export const lostStall = (): TemplateResult =>
  stall(svg`${ghost(2, 62, 43, -1.6)} ${mutter(74, 36, say(PAGES.puzzlement))}`);

export function emptyState(
  scene: TemplateResult,
  title: string,
  text: string,
  actions?: TemplateResult,
): TemplateResult {
  return html`<div class="empty">
    ${scene}
    <h2>${title}</h2>
    <p class="muted">${text}</p>
    <div class="row">
      ${actions ?? html`<a class="button primary" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>`}
    </div>
  </div>`;
}
