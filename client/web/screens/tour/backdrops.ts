// A picture of each street, to stand behind its stages. Each is 360 by 240, and is cropped to fit.
import { html, svg, type TemplateResult } from 'lit';
import { CREAM, CYAN, GOLD, GROUND, LIME, ORANGE, PINK, RED } from '../../art/palette.ts';

const times = (count: number, draw: (nth: number) => TemplateResult): TemplateResult[] =>
  Array.from({ length: count }, (_, nth) => draw(nth));

const ROOFS = svg`<path fill=${GROUND} opacity=".55"
  d="M0 240v-34q14 0 26-16 12 16 30 16v10h12v-20q20 0 34-18 14 18 36 18v24h22v-12q16 0 28-14 12 14 30 14v8h14v-24q18 0 32-18 14 18 34 18v22h12v-8q14 0 26-14 10 14 24 14v34z" />`;

const hangingLantern = (x: number, y: number, color: string): TemplateResult =>
  svg`<g transform="translate(${x} ${y})" fill=${color}>
    <circle r="15" opacity=".14" /><path d="M0-7V-90" stroke="currentColor" opacity=".3" />
    <ellipse rx="8" ry="7" /><path d="M-3-9h6v3h-6zM-3 6h6v3h-6z" fill=${ORANGE} />
  </g>`;

const archway = (x: number, y: number, scale: number): TemplateResult =>
  svg`<path transform="translate(${x} ${y}) scale(${scale})" fill="currentColor"
    d="M-34-42q34 9 68 0l-4 9h-8v6h7v5h-7V0h-6v-22h-32V0h-6v-22h-7v-5h7v-6h-8zM-16-33v6h32v-6z" fill-rule="evenodd" />`;

const eyes = (x: number, y: number, color: string): TemplateResult =>
  svg`<path transform="translate(${x} ${y})" fill=${color} d="M-1 0q-3-5-7-4 0 6 7 4zM1 0q3-5 7-4 0 6-7 4z" />`;

const burst = (x: number, y: number, scale: number, color: string): TemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})" stroke=${color} stroke-width="1.8">
    ${times(12, (ray) => svg`<path transform="rotate(${30 * ray})" d="M7 0h9M21 0h.1" />`)}
  </g>`;

const BACKDROPS = [
  svg`${ROOFS}${hangingLantern(278, 22, RED)}${hangingLantern(306, 44, GOLD)}${hangingLantern(336, 26, PINK)}`,
  svg`<g opacity=".75">${archway(316, 58, 0.95)}</g>
    <g opacity=".13">${times(5, (nth) => archway(20 + 80 * nth, 240, 0.9))}</g>`,
  svg`<path d="M282 50q34-40 68 0h-12q-22-22-44 0z" fill="currentColor" opacity=".75" />
    <path d="M284 57q8-5 16 0t16 0 16 0 16 0" fill="none" stroke=${CYAN} stroke-width="2" />
    ${times(3, (wave) => svg`<path d="M${-20 * wave} ${196 + 15 * wave}q15-9 30 0${'t30 0'.repeat(13)}V240H0z" fill=${CYAN} opacity=".09" />`)}`,
  svg`<path d="M0 0h360v240H0z" fill=${GROUND} opacity=".6" />${ROOFS}
    <path d="M322 14a19 19 0 1 0 17 29 17 17 0 0 1-17-29" fill=${CREAM} />
    ${eyes(100, 228, RED)}${eyes(266, 226, CYAN)}${eyes(284, 30, PINK)}`,
  svg`${ROOFS}${burst(322, 34, 1.15, PINK)}${burst(280, 20, 0.6, LIME)}
    <g opacity=".5">${burst(180, 226, 0.55, CYAN)}${burst(20, 226, 0.45, GOLD)}</g>`,
];

export const backdrop = (street: number): TemplateResult =>
  html`<svg class="backdrop" viewBox="0 0 360 240" preserveAspectRatio="xMaxYMin slice" aria-hidden="true">
    ${BACKDROPS[street - 1]}
  </svg>`;
