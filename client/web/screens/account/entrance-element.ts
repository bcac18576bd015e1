import { STATUS } from '../../../../shared/words/en/status.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';
import { canStore } from '../../device/can-store.ts';
import { destination } from './links.ts';
import { PasswordElement } from './password-element.ts';
import './account.css';

/** A page whose form ends signed in. */
export class EntranceElement extends PasswordElement {
  /** Afterwards it shows the address that `enter` gives, or else the page that the player was headed for. */
  protected onEnter<Name extends string>(
    enter: (fields: Record<Name, string>) => Promise<string | void>,
  ): (event: SubmitEvent) => void {
    return this.onSubmit<Name>(async (fields) => {
      // Asked first, or the server would spend a name or a code on a browser that cannot enter the account.
      if (!(await canStore())) return void (this.problem = say(STATUS.storageBlocked));
      const headedFor = destination();
      const next = (await enter(fields)) ?? headedFor;
      if (this.isConnected) navigate(next, { replace: true });
    });
  }
}
