import { html, type TemplateResult } from 'lit';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import type { Invite } from '../../../../shared/protocol/objects.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { formAgainst } from '../../../../sw/store/recent-games.ts';
import { getSnapshot } from '../../device/snapshot.ts';
import { boldNumber } from '../../ui/figures.ts';
import './odds.css';

/** The stake beside the player's best and their recent games, to be seen before Accept. */
export function odds(terms: Invite): TemplateResult {
  const mode = modeOf(terms);
  const best = (mode && getSnapshot().bests[mode]?.score) ?? 0;
  return html`<div class="odds">
    <p>
      <span>${sayWith(CHALLENGE.yourBest, { score: boldNumber(best) })}</span>
      <span>${sayWith(CHALLENGE.stakeOf, { stake: boldNumber(terms.stake) })}</span>
    </p>
    <i style="--reach: ${Math.min(1, best / terms.stake)}"></i>
    <div>${describeForm(terms)}</div>
    <small>${say(CHALLENGE.oneTry)}</small>
  </div>`;
}

function describeForm(terms: Invite): unknown {
  const { reached, games } = formAgainst(getSnapshot(), terms);
  if (games === 0) return say(CHALLENGE.noGamesLikeIt);
  if (games === 1) return say(reached ? CHALLENGE.reachedInOnlyGame : CHALLENGE.missedInOnlyGame);
  return sayWith(CHALLENGE.reachedIn, { reached: boldNumber(reached), count: games });
}
