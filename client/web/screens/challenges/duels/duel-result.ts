import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { DUEL } from '../../../../../shared/words/en/duel.ts';
import { formatSigned } from '../../../../../shared/words/numbers.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import type { DuelView } from '../../../device/device.ts';
import type { Outcome } from '../../../ui/contest/contest-result.ts';
import { boldNumber } from '../../../ui/figures.ts';
import { duellist } from './face-off.ts';
import { duelExplanation, duelVerdict, isDecided } from './wording.ts';
import '../../../ui/contest/contest-result.ts';

/** Both scores, who won, and what that did to the rating. It is staged again when the other score arrives. */
export function duelResult(duel: DuelView, score = duel.own.score): TemplateResult {
  const rival = { ...duellist(duel.opponent), score: duel.theirs.score };
  return html`${keyed(
    rival.score,
    html`<contest-result .score=${score} .rival=${rival} .outcome=${outcomeOf(duel)}></contest-result>`,
  )}
  ${ratingMove(duel)}`;
}

function outcomeOf(duel: DuelView): Outcome {
  const { kind, isConfirmed } = duel.result;
  const words = { headline: duelVerdict(duel), detail: duelExplanation(duel) };
  if (!isDecided(duel)) return { ...words, kind: 'void' };
  const standing = isConfirmed ? undefined : say(CONTEST.unconfirmed);
  if (kind === 'won') return { ...words, standing, kind: isConfirmed ? 'won' : 'hopeful' };
  return { ...words, standing, kind: kind === 'lost' ? 'lost' : 'tie' };
}

function ratingMove({ state, ratingChange: change, ratingAfter: after }: DuelView): unknown {
  if (state !== 'settled' || change === undefined || after === undefined) return nothing;
  return html`<p class="rating-move" data-sign=${Math.sign(change)}>
    <strong>${formatSigned(change)}</strong>
    <span>${sayWith(DUEL.ratingMove, { before: after - change, after: boldNumber(after) })}</span>
  </p>`;
}
