import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { say } from '../../../../shared/words/say.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { guestState } from '../account/guest-state.ts';
import { NewsReader } from './news-reader.ts';

/** The page of one challenge or duel. */
export class ContestPage extends NewsReader {
  protected absence(title: string, hint: string): TemplateResult {
    const way = html`<a class="button" href=${pageUrl('/challenges/sent')}>${say(CHALLENGE.seeYours)}</a>`;
    return html`<div class="page">
      <h1>${title}</h1>
      ${this.snapshot.account ? emptyState(lostStall(), say(CHALLENGE.missing), hint, way) : guestState()}
    </div>`;
  }
}
