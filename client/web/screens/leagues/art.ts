import { html, svg, type TemplateResult } from 'lit';
import { CREAM, GOLD, GROUND, MINT, ORANGE, SLAB } from '../../art/palette.ts';
import { ghost, lantern } from '../../ui/actors.ts';

export const CUP = svg`<g>
  <path d="M-6-7h-3.5q0 6 4.5 6M6-7h3.5q0 6-4.5 6M0 3v4" fill="none" stroke=${ORANGE} stroke-width="1.8" />
  <path d="M-6.5-9.5h13v6a6.5 6.5 0 0 1-13 0zM-5 10V8q0-1.5 2-1.5h6q2 0 2 1.5v2z" fill=${GOLD} />
  <path d="M2.2-5.4a2.8 2.8 0 1 0 0 3.2L-.2-3.8z" fill=${GROUND} />
</g>`;

/** The most improved player's trophy. */
export const ROCKET = svg`<g transform="rotate(35)">
  <path d="M-2 6 0 12.5 2 6z" fill=${ORANGE} />
  <path d="M-4 0-7 7l4-1.5h6L7 7 4 0z" fill=${CREAM} />
  <path d="M0-12q6 6 3.5 18h-7Q-6-6 0-12z" fill=${MINT} />
  <circle cy="-3" r="2" fill=${GROUND} />
</g>`;

const step = (x: number, top: number): TemplateResult =>
  svg`<rect x=${x} y=${top} width="30" height=${62 - top} rx="4" fill=${SLAB} stroke=${MINT} />`;

/** A scene, as in `ui/scenes.ts`. */
export const podiumScene = (): TemplateResult =>
  html`<svg class="scene" viewBox="0 0 130 64" aria-hidden="true">
    ${step(18, 42)} ${step(50, 28)} ${step(82, 48)} ${ghost(1, 33, 31, 1)} ${lantern(65, 16)}
    ${ghost(2, 97, 37, -1)}
    <svg x="54" y="34" width="22" height="22" viewBox="-12 -12 24 24">${CUP}</svg>
  </svg>`;
