import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../../shared/words/en/challenge.ts';
import { DUEL, DUEL_FORM } from '../../../../../shared/words/en/duel.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { type DuelView, findDuel, Stored } from '../../../device/device.ts';
import { paceChoice } from '../../../ui/choices.ts';
import { playerLink } from '../../../ui/player-name.ts';
import { ContestPage } from '../contest-page.ts';
import { isPlayer } from '../sides.ts';
import { duelResult } from './duel-result.ts';
import { duelLink } from './duel-link.ts';
import { duelOutcome, duelTermsName, isUnplayed, whyUnrated } from './wording.ts';
import '../block-button.ts';
import '../rivalry-card.ts';
import './duel-actions.ts';
import './duel-replays.ts';

@customElement('duel-page')
export class DuelPage extends ContestPage {
  private readonly duel = new Stored(this, findDuel, () => [this.contestId]);

  protected override render(): TemplateResult | undefined {
    const { value: duel, isRead } = this.duel;
    if (!isRead) return undefined;
    if (!duel) return this.absence(say(DUEL_FORM.title), say(DUEL.missingHint));
    const { opponent, setAside, relaxed } = duel;
    return html`<div class="page" data-outcome=${duelOutcome(duel)}>
      <section class="booth stack centred">
        <h1>${opponent === null ? say(DUEL.link) : sayWith(DUEL.with, { name: playerLink(opponent) })}</h1>
        ${duelResult(duel)} ${duelLink(duel)} ${relaxed && isUnplayed(duel) ? paceChoice() : nothing}
        <duel-actions .duel=${duel}></duel-actions>
        <small>${whyUnrated(duel) ?? duelTermsName(duel)}</small>
      </section>
      ${isUnplayed(duel) ? nothing : replays(duel)}
      ${setAside && watchLink(setAside.address, say(CHALLENGE.watchSetAside, { score: setAside.score }))}
      ${isPlayer(opponent) ? html`<rivalry-card .opponent=${opponent}></rivalry-card> <block-button .username=${opponent}></block-button>` : nothing}
    </div>`;
  }
}

const watchLink = (id: string, text: string): TemplateResult =>
  html`<a class="button quiet" href=${pageUrl('/runs/:id', { id })}>${text}</a>`;

function replays(duel: DuelView): unknown {
  const [own, theirs] = [duel.own.runId ?? (duel.attempt && duel.attemptId), duel.theirs.runId];
  if (own && theirs)
    return html`<duel-replays .ownId=${own} .theirId=${theirs} .opponent=${duel.opponent}></duel-replays>`;
  if (own) return watchLink(own, say(DUEL.watchOwn));
  return theirs ? watchLink(theirs, say(DUEL.watchTheirs)) : nothing;
}
