import { html } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { RESULTS } from '../../../../shared/words/en/results.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import type { ChallengeView } from '../../device/device.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { modeName } from '../../ui/mode-name.ts';
import { opponentOf } from './sides.ts';
import { type Ticket, titled } from './ticket.ts';
import { explanation, headline, outcome, stateName } from './wording.ts';
import './challenge-actions.ts';

/** `sentence` is its title, which may have the opponent's `{name}`. */
export function challengeTicket(
  challenge: ChallengeView,
  me: string,
  sentence = headline(challenge, me),
): Ticket {
  const { id, stake, createdAt, pending } = challenge;
  const opponent = opponentOf(challenge, me);
  const title = titled(sentence, opponent);
  const [mode, state] = [modeName(challenge), stateName(challenge)];
  return {
    id,
    href: pageUrl('/challenges/:id', { id }),
    face: opponent === null ? lantern() : playerGhost(opponent),
    title: title.parts,
    label: say(CHALLENGE.summary, { title: title.text, stake, state }),
    origin: pending
      ? say(CHALLENGE.modeUnsynced, { mode })
      : say(CHALLENGE.modeAndTime, { mode, when: fromNow(createdAt) }),
    outcome: outcome(challenge),
    state,
    explanation: explanation(challenge),
    stub: stubOf(challenge),
    actions: html`<challenge-actions .challenge=${challenge}></challenge-actions>`,
  };
}

function stubOf({ stake, result }: ChallengeView): Ticket['stub'] {
  if (result.points === 0) return { figure: formatNumber(stake), unit: say(CHALLENGE.stake) };
  const unit = result.isConfirmed ? say(CHALLENGE.points, { count: stake }) : say(RESULTS.ifConfirmed);
  return { figure: formatSigned(result.points), unit, isResult: true };
}
