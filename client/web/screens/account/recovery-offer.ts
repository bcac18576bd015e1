import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { api } from '../../device/device.ts';
import { mayHaveMissedCode, wasGivenCode } from '../../device/recovery.ts';
import { getSnapshot } from '../../device/snapshot.ts';

/** What is known of one account, for as long as it is signed in and online. */
interface Inquiry {
  accountId: string;
  /** The code that the player holds may be a dead one. */
  isUrgent?: boolean;
  isAsked?: boolean;
  key?: string;
}

/** Offers a recovery code to an account that has kept none: on its profile, or everywhere if it is urgent. */
export class RecoveryOffer implements ReactiveController {
  readonly #host: ReactiveControllerHost & { path: string };
  #inquiry?: Inquiry;

  constructor(host: ReactiveControllerHost & { path: string }) {
    this.#host = host;
    host.addController(this);
  }

  /** Names the offer, if this page should make one. After another code, it is another offer. */
  get key(): string | undefined {
    return this.#isWanted ? this.#inquiry?.key : undefined;
  }

  get #isWanted(): boolean {
    const { path } = this.#host;
    return (
      path === pageUrl('/profile') || (this.#inquiry?.isUrgent === true && path !== pageUrl('/settings'))
    );
  }

  hostUpdate(): void {
    const { account, connection } = getSnapshot();
    if (!account || connection !== 'online' || wasGivenCode()) return void (this.#inquiry = undefined);
    if (this.#inquiry?.accountId !== account.id) {
      this.#inquiry = { accountId: account.id };
      this.#learn(this.#inquiry, async () => ({ isUrgent: await mayHaveMissedCode() }));
    }
    if (this.#isWanted && !this.#inquiry.isAsked) {
      this.#inquiry.isAsked = true;
      this.#learn(this.#inquiry, async () => {
        const { kept, createdAt } = await api('GET /auth/recovery-code');
        return { key: kept ? undefined : `recovery-code:${account.id}:${createdAt}` };
      });
    }
  }

  /** If it cannot be found out, no offer is made this time. */
  #learn(inquiry: Inquiry, find: () => Promise<Partial<Inquiry>>): void {
    find().then(
      (found) => {
        Object.assign(inquiry, found);
        this.#host.requestUpdate();
      },
      () => {},
    );
  }
}
