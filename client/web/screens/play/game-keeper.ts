import { coalesce } from '../../../../sw/store/coalesce.ts';
import { storageName } from '../../../../shared/protocol/base-path.ts';
import type { Match } from './match.ts';
import { holdRun } from './run-lock.ts';

type Device = typeof import('../../device/device.ts');

const STRANDED_PREFIX = storageName('chomp-duel/stranded/');

/** The next game may begin while the last is still being saved. */
let onScreen: Match | undefined;

/** Importing is slow even when there is nothing left to load. */
let loaded: Device | undefined;

const loadDevice = async (): Promise<Device | undefined> =>
  (loaded ??= await import('../../device/device.ts').catch(() => undefined));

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
    this.#match = onScreen = match;
    holdRun(match.run.id, this.#held.signal);
    void loadDevice().then((device) => device?.setPlaying(true));
    if (match.startsPaused) void this.saveProgress();
  }

  /** On slow storage, saves wait for one another rather than piling up. */
  readonly saveProgress = coalesce(async () => {
    const { run, plan, isLeft } = this.#match;
    if (run.ticks > 0) await (await loadDevice())?.saveProgress({ run, context: plan.context, isLeft });
  });

  async finish(): Promise<void> {
    const { run } = this.#match;
    // No earlier save may land after the end, and this one finds out whose the game has become.
    await this.saveProgress();
    const device = await loadDevice();
    if (device) await device.finishRun(run);
    else localStorage.setItem(STRANDED_PREFIX + run.id, JSON.stringify(run));
    this.isSaved = true;
    this.#release();
  }

  /** For a game that is not over, and stays saved to be resumed. */
  async putAway(): Promise<void> {
    await this.saveProgress();
    this.#release();
  }

  #release(): void {
    this.#held.abort();
    if (onScreen === this.#match) void loadDevice().then((device) => device?.setPlaying(false));
  }
}

export async function rescueStrandedRuns(): Promise<void> {
  const { finishRun } = await import('../../device/device.ts');
  try {
    for (const [key, json] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(STRANDED_PREFIX)) continue;
      await finishRun(JSON.parse(json));
      localStorage.removeItem(key);
    }
  } catch {
    // Where site data is blocked, nothing was stranded.
  }
}
