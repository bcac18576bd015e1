import { html, svg, type TemplateResult } from 'lit';
import type { Reaction } from '../../../../shared/leagues/limits.ts';
import { CYAN, GOLD, GROUND, MINT, ORANGE, PINK } from '../../art/palette.ts';

/** A shape in one colour, and the lines that are drawn on it. */
const picture = (color: string, shape: string, lines: string): TemplateResult =>
  svg`<path d=${shape} fill=${color} stroke=${color} stroke-width="1.5" />
    <path d=${lines} fill="none" stroke=${GROUND} stroke-width="1.8" />`;

const GHOST = 'M3.5 21.5V11a8.5 8.5 0 0 1 17 0v10.5l-4.2-2-4.3 2-4.3-2z';

const PICTURES: Record<Reaction, TemplateResult> = {
  clap: picture(GOLD, 'M3 11h4l4-8q3.5 0 2.5 6H19q2.5 0 2 3l-1.5 7q-.5 2-2.5 2H3z', 'M7.5 12v8'),
  fire: picture(
    ORANGE,
    'M12 2q1 4 4.5 7t3 6a7.5 7 0 0 1-15 0q0-3 2.5-6 .5 2 2 2.5Q8.5 6 12 2z',
    'M12 14q-3 3 0 4.5 3-1.5 0-4.5',
  ),
  wow: picture(CYAN, GHOST, 'M8.5 8v1.5M15.5 8v1.5M12 12a2 2.4 0 1 0 .01 0z'),
  laugh: picture(MINT, GHOST, 'M7 9.5l1.7-2 1.7 2M13.6 9.5l1.7-2 1.7 2M8 13h8a4 3.5 0 0 1-8 0z'),
  ouch: picture(PINK, GHOST, 'M7 8l3 3m0-3-3 3m7-3 3 3m0-3-3 3M8 16l2-1.5 2 1.5 2-1.5 2 1.5'),
};

export const reactionPicture = (reaction: Reaction): TemplateResult =>
  html`<svg class="reaction" viewBox="0 0 24 24" aria-hidden="true">${PICTURES[reaction]}</svg>`;
