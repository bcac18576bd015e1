// The parts that one's own profile and another player's have in common.
import { html, nothing, type TemplateResult } from 'lit';
import { FIRST_RATING } from '../../../../shared/duels/rating.ts';
import { type Mode, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { handleOf } from '../../../../shared/protocol/display-names.ts';
import type { Profile } from '../../../../shared/protocol/objects.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import type { MedalCounts } from '../../../../shared/tour/medals.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { formatNumber, formatSigned } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon, TROPHY_ICON } from '../../base/icons.ts';
import { avatar } from '../../ui/actors.ts';
import { figures } from '../../ui/figures.ts';
import { medalTally } from '../../ui/medals.ts';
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

/** The Tour's medals, and a count of the trophies won in leagues. */
export function honours(medals: MedalCounts, count = 0): TemplateResult {
  const label = say(PROFILE.trophies, { count });
  const trophies = html`<span class="trophies" role="img" aria-label=${label} title=${label}>
    ${icon(TROPHY_ICON)}${formatNumber(count)}
  </span>`;
  return html`<p class="tally">${medalTally(medals)} ${count > 0 ? trophies : nothing}</p>`;
}

export function bestsCard(bests: Partial<Record<Mode, { score: number; runId: string }>>): TemplateResult {
  const named = MODES.map((mode) => {
    const best = bests[mode];
    const link =
      best && html`<a href=${pageUrl('/runs/:id', { id: best.runId })}>${formatNumber(best.score)}</a>`;
    return [modeTitle(mode), link ?? say(PROFILE.noBest)];
  });
  return html`<section class="card stack">
    <h2>${say(PROFILE.bests)}</h2>
    ${figures(Object.fromEntries(named))}
  </section>`;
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
