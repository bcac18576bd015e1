import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { api } from '../../device/device.ts';
import { mayHaveMissedCode, wasGivenCode } from '../../device/recovery.ts';
import { getSnapshot } from '../../device/snapshot.ts';

/**
 * Whether to offer a recovery code to an account that has kept none. The offer is made on the profile, and
 * on every page if the code that the player holds may be a dead one.
 */
export class RecoveryOffer implements ReactiveController {
  /** Names the offer, while there is one. After another code, it is another offer. */
  key?: string;
  readonly #host: ReactiveControllerHost & { path: string };
  #occasion = '';

  constructor(host: ReactiveControllerHost & { path: string }) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const { account, connection } = getSnapshot();
    const { path } = this.#host;
    const accountId = connection === 'online' && !wasGivenCode() ? account?.id : undefined;
    const occasion = JSON.stringify([accountId, path]);
    if (occasion === this.#occasion) return;
    this.#occasion = occasion;
    this.key = undefined;
    if (accountId) void this.#ask(accountId, path, occasion);
  }

  async #ask(accountId: string, path: string, occasion: string): Promise<void> {
    const key = await findOffer(accountId, path).catch(() => undefined);
    if (occasion !== this.#occasion) return;
    this.key = key;
    this.#host.requestUpdate();
  }
}

async function findOffer(accountId: string, path: string): Promise<string | undefined> {
  if (path === pageUrl('/settings')) return undefined;
  if (path !== pageUrl('/profile') && !(await mayHaveMissedCode())) return undefined;
  const { kept, createdAt } = await api('GET /auth/recovery-code');
  return kept ? undefined : `recovery-code:${accountId}:${createdAt}`;
}
