import { html, nothing } from 'lit';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { DUEL_LINK } from '../../../../../shared/words/en/duel.ts';
import { say } from '../../../../../shared/words/say.ts';
import type { DuelView } from '../../../device/device.ts';
import { linkCard } from '../../../ui/link-card.ts';

/** The ways to hand over a duel's link, for as long as nobody has claimed it. */
export function duelLink({ state, opponent, code, refusal }: DuelView): unknown {
  if (state !== 'open' || opponent !== null || refusal) return nothing;
  if (!code) return html`<p class="muted centred">${say(DUEL_LINK.unsynced)}</p>`;
  const link = location.origin + pageUrl('/d/:code', { code });
  return html`<div class="stack centred">
    <p>${say(DUEL_LINK.terms)}</p>
    ${linkCard(code, link, say(DUEL_LINK.dare, { link }))}
  </div>`;
}
