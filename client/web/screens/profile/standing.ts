import { html, type TemplateResult } from 'lit';
import type { Profile } from '../../../../shared/protocol/objects.ts';
import { avatar } from '../../ui/actors.ts';
import { figures } from '../../ui/figures.ts';

/** The head of a profile, one's own or another player's. */
export function standing(profile: Profile, actor: TemplateResult): TemplateResult {
  return html`<section class="booth stack centred">
    ${avatar(actor)}
    <h1>${profile.username}</h1>
    <p><span class="neon">${profile.points}</span> <small>points</small></p>
    ${figures({ 'Challenges sent': profile.challengesSent, 'Challenges won': profile.challengesWon })}
  </section>`;
}
