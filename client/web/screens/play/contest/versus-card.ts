import { html, type TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { type Opponent, ownSide, rivalSide, type Side } from '../../../ui/contest/sides.ts';
import './versus-card.css';

const corner = ({ name, face }: Side): TemplateResult =>
  html`<div class="corner">${face} <b>${name}</b></div>`;

/** Who plays whom, and on what `terms`. */
export function versusCard(rival: Opponent, terms: string): TemplateResult {
  return html`<div class="versus-card">
    ${corner(ownSide())} <i>${say(CONTEST.versus)}</i> ${corner(rivalSide(rival))}
    <div class="terms">${terms}</div>
  </div>`;
}
