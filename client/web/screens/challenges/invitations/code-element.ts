import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { CODE_LENGTH, parseInviteCode } from '../../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../../shared/words/en/account.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { PAGES } from '../../../../../shared/words/en/pages.ts';
import { say } from '../../../../../shared/words/say.ts';
import { navigate } from '../../../base/router.ts';
import { DeviceElement } from '../../../ui/device-element.ts';
import { emptyState, lostStall } from '../../../ui/scenes.ts';
import { accountUrl } from '../../account/links.ts';

/** The page that a link with a code opens. */
export abstract class CodeElement extends DeviceElement {
  @property() typedCode = '';

  /** Of this page, with its code tidied. */
  protected abstract get address(): string;

  protected get code(): string {
    return parseInviteCode(this.typedCode) ?? '';
  }

  protected get isSignedIn(): boolean {
    return this.snapshot.account !== null && this.snapshot.connection !== 'signed-out';
  }

  /** Goes on to the page of what the code stands for, unless the player has left. */
  protected giveWayTo(url: string): void {
    if (this.isConnected) navigate(url, { replace: true });
  }

  /** The server tells nobody but its claimer that a claimed code exists, and a guest may be that claimer. */
  protected absence(): TemplateResult {
    const explain = (text: string, way: TemplateResult): TemplateResult =>
      emptyState(
        lostStall(),
        say(INVITATION.nothingToShow),
        text,
        html`${way} <a class="button" href=${pageUrl('/c')}>${say(PAGES.code)}</a>`,
      );
    const play = html`<a class="button" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>`;
    if (!this.code) return explain(say(INVITATION.malformed, { length: CODE_LENGTH }), play);
    if (this.isSignedIn) return explain(say(INVITATION.unavailable), play);
    const signIn = html`<a class="button mint" href=${accountUrl('/login', this.address)}
      >${say(ACCOUNT.signIn)}</a
    >`;
    return explain(say(INVITATION.signInToFind), html`${signIn} ${play}`);
  }
}
