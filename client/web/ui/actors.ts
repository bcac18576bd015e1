// The maze's own art as SVG, for the pages. An actor is about 20 units across, centred on its place.
import { html, svg, type TemplateResult } from 'lit';
import type { Drawing } from '../art/drawing.ts';
import { LANTERN_SKIN } from '../art/lantern-skin.ts';
import { CYAN, FRIGHT, LIME, MINT, ORANGE, PINK, RED } from '../art/palette.ts';
import './actors.css';

const { ghosts } = LANTERN_SKIN;
const AVATAR_COLORS = [RED, PINK, CYAN, ORANGE, MINT, LIME, FRIGHT];

export const shapes = (drawing: Drawing): TemplateResult[] =>
  drawing.map(
    ({ data, color, width }) =>
      svg`<path d=${data} fill=${width ? 'none' : color} stroke=${color} stroke-width=${width} />`,
  );

export function lantern(x = 0, y = 0, gapeDegrees = 24, player = LANTERN_SKIN.player): TemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    ${shapes(player.body)}
    <g transform="rotate(${-gapeDegrees} ${player.hingeX} 0)">${shapes(player.upperJaw)}</g>
    <g transform="rotate(${gapeDegrees} ${player.hingeX} 0)">${shapes(player.lowerJaw)}</g>
  </g>`;
}

/** `glance` runs from -1, looking left, to 1. */
export function ghost(index: number, x = 0, y = 0, glance = 0, color = ghosts[index].color): TemplateResult {
  const { steps, markings, eyes, pupils } = ghosts[index];
  return svg`<g transform="translate(${x} ${y})">
    ${shapes([{ ...steps[0], color }, ...markings, ...eyes])}
    <g transform="translate(${glance})">${shapes(pupils)}</g>
  </g>`;
}

/** Everybody else is a ghost, with a shape and a colour that follow from their name. */
export function playerGhost(username: string, x = 0, y = 0): TemplateResult {
  let hash = 0;
  for (const letter of username.toLowerCase()) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return ghost(hash % ghosts.length, x, y, -0.6, AVATAR_COLORS[hash % AVATAR_COLORS.length]);
}

export const avatar = (actor: TemplateResult): TemplateResult =>
  html`<svg class="avatar" viewBox="-15 -15 30 30" aria-hidden="true">${actor}</svg>`;
