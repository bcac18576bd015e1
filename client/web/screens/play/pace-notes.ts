import { html, nothing, type TemplateResult } from 'lit';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { say } from '../../../../shared/words/say.ts';
import { preferences } from '../../base/preferences.ts';
import { paceChoice } from '../../ui/choices.ts';
import type { Match } from './match.ts';
import './pace.css';

const note = (text: string): TemplateResult =>
  html`<p class="muted pace-note" aria-live="polite">${text}</p>`;

/** For the pause sheet: the choice of pace where there is one, and what it means for this game. */
export function paceNotes({ mayRelax, isRelaxed }: Match): unknown {
  const { relaxed } = preferences();
  if (!mayRelax) return relaxed ? note(say(PACE.notInAttempt)) : nothing;
  if (relaxed) return [paceChoice(), note(say(PACE.meaning))];
  return [paceChoice(), isRelaxed ? note(say(PACE.staysRelaxed)) : nothing];
}
