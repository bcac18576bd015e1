import { html } from 'lit';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../../shared/words/dates.ts';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { DUEL } from '../../../../../shared/words/en/duel.ts';
import { formatNumber, formatSigned } from '../../../../../shared/words/numbers.ts';
import { say } from '../../../../../shared/words/say.ts';
import type { DuelView } from '../../../device/device.ts';
import { type Ticket, titled } from '../ticket.ts';
import { duellist } from './face-off.ts';
import { duelExplanation, duelOutcome, duelState, duelTermsName } from './wording.ts';
import './duel-actions.ts';

/** A duel as one item of a list. `title` is a sentence with the opponent's `{name}`, or one for a link. */
export function duelTicket(
  duel: DuelView,
  sentence: string = duel.opponent === null ? DUEL.link : DUEL.with,
): Ticket {
  const { id, opponent, pending, createdAt } = duel;
  const title = titled(sentence, opponent);
  const terms = duelTermsName(duel);
  const state = duelState(duel);
  return {
    id,
    href: pageUrl('/duels/:id', { id }),
    face: duellist(opponent).face!,
    title: title.parts,
    label: say(DUEL.summary, { title: title.text, state }),
    origin: pending
      ? say(DUEL.termsUnsynced, { terms })
      : say(DUEL.termsAndTime, { terms, when: fromNow(createdAt) }),
    outcome: duelOutcome(duel),
    state,
    explanation: duelExplanation(duel),
    stub: stubOf(duel),
    actions: html`<duel-actions .duel=${duel}></duel-actions>`,
  };
}

function stubOf({ state, ratingChange, own }: DuelView): Ticket['stub'] {
  if (state === 'settled' && ratingChange !== undefined)
    return { figure: formatSigned(ratingChange), unit: say(DUEL.stubRating), isResult: true };
  if (own.score !== undefined) return { figure: formatNumber(own.score), unit: say(DUEL.stubScore) };
  return { figure: say(CONTEST.versus), unit: say(DUEL.stubDuel) };
}
