import { coalesce } from '../../../../sw/store/coalesce.ts';
import type { Match } from './match.ts';
import { holdRun } from './run-lock.ts';

type Device = typeof import('../../device/device.ts');

const STRANDED_PREFIX = 'chomp-duel/stranded/';

const loadDevice = (): Promise<Device | undefined> => import('../../device/device.ts').catch(() => undefined);

/**
 * Saves one match, as it goes and at its end. Until then no other tab opens it, and no update is offered.
 *
 * The game is playable before the storage code has loaded. If the network goes in that moment of a
 * first visit, the finished run waits in localStorage, and the next launch queues it.
 */
export class GameKeeper {
  /** The finished run is safe. */
  isSaved = false;
  readonly #match: Match;
  readonly #held = new AbortController();

  constructor(match: Match) {
    this.#match = match;
    holdRun(match.run.id, this.#held.signal);
    void loadDevice().then((device) => device?.setPlaying(true));
  }

  /** On slow storage, saves wait for one another rather than piling up. */
  readonly saveProgress = coalesce(async () => {
    const { run, plan } = this.#match;
    await (await loadDevice())?.saveProgress({ run, context: plan.context });
  });

  async finish(): Promise<void> {
    const { run } = this.#match;
    const device = await loadDevice();
    if (device) await device.finishRun(run);
    else localStorage.setItem(STRANDED_PREFIX + run.id, JSON.stringify(run));
    this.isSaved = true;
    this.release();
  }

  /** A game that is not over stays saved, to be resumed. */
  release(): void {
    if (this.#held.signal.aborted) return;
    this.#held.abort();
    void loadDevice().then((device) => device?.setPlaying(false));
  }
}

export async function rescueStrandedRuns(): Promise<void> {
  const { finishRun } = await import('../../device/device.ts');
  for (const [key, json] of Object.entries<string>(localStorage)) {
    if (!key.startsWith(STRANDED_PREFIX)) continue;
    await finishRun(JSON.parse(json));
    localStorage.removeItem(key);
  }
}
