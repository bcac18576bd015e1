import { svg, type TemplateResult } from 'lit';
import { CREAM, CYAN, GROUND, LIME, MINT, ORANGE, PINK, RED } from '../art/palette.ts';

const CLOTHS = [RED, MINT, ORANGE, PINK, CYAN, LIME];
const CHARGES = [
  'M0-6.2l1.4 3 3.3.4-2.4 2.3.6 3.3L0 1.2l-2.9 1.6.6-3.3-2.4-2.3 3.3-.4z',
  'M0-6.2l4 4.7-4 4.7-4-4.7z',
  'M3.6-3.8a4.3 4.3 0 1 0 0 4.6L-.2-1.5z',
  'M1.5-6.2-3.8-.6h3.2l-1 4 5.4-5.8H.6z',
];

/** A league's banner, as an actor of `actors.ts`. Its colour and charge follow from the league's id. */
export function crest(leagueId: string): TemplateResult {
  const seed = parseInt(leagueId.slice(0, 4), 16);
  return svg`<g>
    <path d="M-7.5-9h15v19L0 6l-7.5 4z" fill=${CLOTHS[seed % CLOTHS.length]} />
    <path d=${CHARGES[(seed >> 8) % CHARGES.length]} fill=${GROUND} />
    <path d="M-9-9H9" stroke=${CREAM} stroke-width="1.8" stroke-linecap="round" />
  </g>`;
}
