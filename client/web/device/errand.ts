// Taking up a link's code needs the server, and cannot wait in the outbox, since no id is known yet. So the
// code is kept among the preferences, and tried again until the server has answered.
import type { ApiError } from '../../../sw/store/api.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { getSnapshot, publish, subscribe } from './snapshot.ts';

const RETRY_MS = 5000;
/** Answers that another try would not change. */
const REFUSALS = ['not_found', 'forbidden'];

interface Errand {
  /** The code that this account has asked for, and does not have yet. */
  pending: () => string | undefined;
  /** One try. Fails with an `ApiError`. */
  now: (code: string) => Promise<string>;
  /** Fails only if it is refused. Otherwise a failure resolves to nothing, and more tries follow. */
  insist: (code: string) => Promise<string | undefined>;
  /** For one that is done, or whose refusal the player has seen. */
  forget: (code: string) => void;
  /** Takes up a pending one at launch, and whenever its account comes back. */
  keepTrying: () => void;
}

/** `ask` calls the server, and resolves to the id of what the code leads to. It must be safe to repeat. */
export function createErrand(
  name: 'pendingClaim' | 'pendingJoin',
  ask: (code: string) => Promise<string>,
): Errand {
  let retryTimer: number | undefined;

  function pending(): string | undefined {
    const asked = preferences()[name];
    return asked && asked.accountId === getSnapshot().account?.id ? asked.code : undefined;
  }

  function forget(code: string): void {
    if (pending() !== code) return;
    prefer({ [name]: null });
    publish({});
  }

  async function now(code: string): Promise<string> {
    const id = await ask(code);
    forget(code);
    return id;
  }

  async function insist(code: string): Promise<string | undefined> {
    const { account } = getSnapshot();
    prefer({ [name]: account && { accountId: account.id, code } });
    try {
      return await now(code);
    } catch (error) {
      const { code: reason = '', retryAfterMs = 0 } = error as Partial<ApiError>;
      clearTimeout(retryTimer);
      if (REFUSALS.includes(reason)) throw error;
      retryTimer = setTimeout(retry, Math.max(RETRY_MS, retryAfterMs));
      return undefined;
    }
  }

  /** A refusal leaves it pending, so that a notice leads the player to the reason. */
  function retry(): void {
    const code = pending();
    if (code) insist(code).catch(() => {});
  }

  function keepTrying(): void {
    let accountId: string | undefined;
    const check = (): void => {
      const { account } = getSnapshot();
      if (account?.id === accountId) return;
      accountId = account?.id;
      retry();
    };
    subscribe(check);
    check();
  }

  return { pending, now, insist, forget, keepTrying };
}
