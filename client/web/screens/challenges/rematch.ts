import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { usernameKey } from '../../../../shared/protocol/names.ts';
import { OBSTACLES, PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import { Remote } from '../../ui/remote.ts';
import { hasBlocked } from './block-button.ts';

/** Asks the server whether an old opponent would play again. Offline, its last answer stands. */
export class Rematch {
  private readonly player: Remote<'GET /players/:username'>;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.player = new Remote(host, 'GET /players/:username');
  }

  /** The `button`, or in its place why it would be refused. */
  offer(opponent: string, button: TemplateResult): TemplateResult {
    this.player.follow({ username: usernameKey(opponent) });
    const obstacle = this.player.value?.obstacle;
    const why = hasBlocked(opponent) ? PROFILE.youBlocked : obstacle && OBSTACLES[obstacle];
    return why ? html`<small class="terms centred">${say(why)}</small>` : button;
  }
}
