// The parts that an account's own profile and another player's have in common.
import { html, nothing, type TemplateResult } from 'lit';
import { FIRST_RATING } from '../../../../shared/duels/rating.ts';
import { handleOf } from '../../../../shared/protocol/display-names.ts';
import type { Profile } from '../../../../shared/protocol/objects.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { avatar } from '../../ui/actors.ts';
import { figures } from '../../ui/figures.ts';
import './profile.css';

export function nameplate({ username, displayName }: NamedPlayer, actor: TemplateResult): TemplateResult {
  const title = displayName ?? username;
  const longestWord = Math.max(...title.split(' ').map((word) => word.length));
  return html`${avatar(actor)}
    <h1 class="name" translate="no" style="--letters:${longestWord}">
      <bdi>${title}</bdi> ${displayName && html`<bdi class="handle">${handleOf(username)}</bdi>`}
    </h1>`;
}

/** A profile that the first release stored has no rating until its next sync. */
export function rating(profile: Partial<Profile>): TemplateResult {
  const { rating: value = FIRST_RATING, provisional = true, ratedDuels: count = 0 } = profile;
  const basis = provisional ? PROFILE.provisionalAfter : PROFILE.ratingAfter;
  return html`<p class="rating ${provisional ? 'provisional' : ''}">
    <span class="neon">${formatNumber(value)}</span>
    <small>${count === 0 ? say(PROFILE.firstRating) : say(basis, { count })}</small>
  </p>`;
}

export function challengesCard(profile: Profile, unconfirmed = 0): TemplateResult {
  return html`<section class="card stack">
    <h2>${say(PROFILE.stakes)}</h2>
    ${figures({
      [say(PROFILE.points)]: profile.points,
      [say(PROFILE.challengesSent)]: profile.challengesSent,
      [say(PROFILE.challengesWon)]: profile.challengesWon,
    })}
    ${unconfirmed === 0 ? nothing : html`<small>${say(PROFILE.unconfirmed, { points: formatSigned(unconfirmed) })}</small>`}
  </section>`;
}
