import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { findUsername, USERNAME_PATTERN } from '../../../../../shared/protocol/names.ts';
import { CHALLENGES } from '../../../../../shared/words/en/challenges.ts';
import { DUEL_FORM } from '../../../../../shared/words/en/duel.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { icon, SHARE_ICON } from '../../../base/icons.ts';
import { preferences } from '../../../base/preferences.ts';
import { choice, paceChoice } from '../../../ui/choices.ts';
import { boldNumber } from '../../../ui/figures.ts';
import { accountLinks } from '../../account/links.ts';
import { OpponentElement } from '../opponent-element.ts';
import { faceOff } from './face-off.ts';
import { type DuelTerms, startDuel } from './start-duel.ts';

const KINDS = ['rated', 'unrated', 'relaxed'] as const;
type Kind = (typeof KINDS)[number];

const TERMS: Record<Kind, DuelTerms> = { rated: {}, unrated: { rated: false }, relaxed: { relaxed: true } };

/** Names an opponent, or nobody for a link, and goes straight into the attempt. */
@customElement('new-duel-page')
export class NewDuelPage extends OpponentElement {
  @state() private kind: Kind = preferences().relaxed ? 'relaxed' : 'rated';

  private readonly submit = this.onSubmit(async () => {
    const to = findUsername(this.opponent);
    this.problem = this.faultIn(to, say(DUEL_FORM.notYourself));
    if (!this.problem) await startDuel(to, TERMS[this.kind]);
  });

  protected override render(): TemplateResult {
    const name = findUsername(this.opponent);
    return html`<div class="page">
      <form class="booth stack duel-form" aria-busy=${this.isBusy} @submit=${this.submit}>
        <header>
          <h1>${say(DUEL_FORM.title)}</h1>
          ${this.rating()}
        </header>
        ${faceOff(USERNAME_PATTERN.test(name) ? name : null)}
        ${this.snapshot.account ? this.fields() : this.guestOffer()}
        <small class="difference centred">${say(DUEL_FORM.difference)}</small>
      </form>
      ${this.snapshot.account ? this.byLink() : nothing}
      <a class="button quiet" href=${pageUrl('/c')}>${say(CHALLENGES.haveCode)}</a>
    </div>`;
  }

  private fields(): TemplateResult {
    const { kind } = this;
    const options = KINDS.map((each) => [each, say(DUEL_FORM[each])] as const);
    return html`${this.field('go')} ${this.suggestions()}
      <div class="kinds">${choice(say(DUEL_FORM.kind), options, kind, (chosen) => (this.kind = chosen))}</div>
      ${kind === 'relaxed' ? paceChoice() : nothing} ${this.problemLine()}
      <button class="button primary large">${say(DUEL_FORM.start)}</button>
      <small class="centred" aria-live="polite">${say(DUEL_FORM[`${kind}Means`])}</small>`;
  }

  private rating(): unknown {
    const { profile } = this.snapshot;
    if (!profile) return nothing;
    const sentence = profile.provisional ? DUEL_FORM.yourProvisionalRating : DUEL_FORM.yourRating;
    return html`<small>${sayWith(sentence, { rating: boldNumber(profile.rating) })}</small>`;
  }

  private guestOffer(): TemplateResult {
    return html`<p class="centred">${say(DUEL_FORM.guestOffer)}</p>
      <div class="row">${accountLinks(pageUrl('/duels', { opponent: this.opponent || undefined }))}</div>`;
  }

  private byLink(): TemplateResult {
    const start = (): Promise<void> => this.perform(() => startDuel(null, TERMS[this.kind]));
    return html`<section class="card stack centred">
      <button class="button" @click=${start}>${icon(SHARE_ICON)} ${say(DUEL_FORM.byLink)}</button>
      <small>${say(DUEL_FORM.byLinkMeans)}</small>
    </section>`;
  }
}
