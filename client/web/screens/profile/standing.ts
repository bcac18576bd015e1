import { html, type TemplateResult } from 'lit';
import type { Profile } from '../../../../shared/protocol/objects.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { avatar } from '../../ui/actors.ts';
import { figures } from '../../ui/figures.ts';

/** The head of a profile, one's own or another player's. */
export function standing(profile: Profile, actor: TemplateResult, unconfirmed = 0): TemplateResult {
  return html`<section class="booth stack centred">
    ${avatar(actor)}
    <h1 class="name" translate="no" style="--letters:${profile.username.length}">${profile.username}</h1>
    <p>
      <span class="neon">${formatNumber(profile.points)}</span>
      <small>${say(PROFILE.points, { count: profile.points })}</small>
    </p>
    ${unconfirmed === 0 ? '' : html`<small>${say(PROFILE.unconfirmed, { points: formatSigned(unconfirmed) })}</small>`}
    ${figures({ [say(PROFILE.challengesSent)]: profile.challengesSent, [say(PROFILE.challengesWon)]: profile.challengesWon })}
  </section>`;
}
