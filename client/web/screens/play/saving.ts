// The game is playable before the storage code has loaded. If the network goes in that moment of a
// first visit, a finished run waits in localStorage, and the next launch queues it.
import type { Run } from '../../../../shared/maze-game/run.ts';
import type { Match } from './match.ts';

type Device = typeof import('../../device/device.ts');

const STRANDED_PREFIX = 'chomp-duel/stranded/';

const loadDevice = (): Promise<Device | undefined> => import('../../device/device.ts').catch(() => undefined);

export async function saveProgress({ run, plan }: Match): Promise<void> {
  await (await loadDevice())?.saveProgress({ run, context: plan.context });
}

export async function saveRun(run: Run): Promise<void> {
  const device = await loadDevice();
  if (device) await device.finishRun(run);
  else localStorage.setItem(STRANDED_PREFIX + run.id, JSON.stringify(run));
}

export async function rescueStrandedRuns(): Promise<void> {
  const { finishRun } = await import('../../device/device.ts');
  for (const [key, json] of Object.entries<string>(localStorage)) {
    if (!key.startsWith(STRANDED_PREFIX)) continue;
    await finishRun(JSON.parse(json));
    localStorage.removeItem(key);
  }
}

/** While a game is on, no update is offered. */
export async function holdUpdates(isPlaying: boolean): Promise<void> {
  (await loadDevice())?.setPlaying(isPlaying);
}
