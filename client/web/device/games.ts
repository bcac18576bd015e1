// For the play screen: games in progress, and their end.
import { loadExpansion } from '#expansion';
import type { Run } from '../../../shared/maze-game/run.ts';
import * as progress from '../../../sw/store/progress.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import type { Owner, Progress } from '../../../sw/store/schema.ts';
import { commit } from './mutations.ts';
import { currentOwner, store } from './page-store.ts';
import { publish } from './snapshot.ts';

const SAVE_AGAIN_MS = 1000;

/** A game stays with whoever began or resumed it if another tab signs out, and goes with a guest's runs. */
const owners = new Map<string, Owner>();

async function ownerOfGame(runId: string): Promise<Owner> {
  const owner = owners.get(runId) ?? (await currentOwner());
  owners.set(runId, owner);
  return owner;
}

/** It never fails: the next call is the retry. */
export async function saveProgress(game: Progress): Promise<void> {
  const owner = await ownerOfGame(game.run.id);
  owners.set(game.run.id, await progress.saveProgress(store, owner, game).catch(() => owner));
}

/** The player's unfinished games, the one played last first, with the rules that resume them loaded. */
export async function listProgress(): Promise<Progress[]> {
  const [owner] = await Promise.all([currentOwner(), loadExpansion()]);
  // Where storage is blocked there are none.
  const games = await progress.listProgress(store, owner).catch(() => []);
  for (const { run } of games) owners.set(run.id, owner);
  return games;
}

/** Records the run and drops its progress. It never fails: it holds the run until storage has taken it. */
export async function finishRun(run: Run): Promise<void> {
  const owner = await ownerOfGame(run.id);
  const mutation = { id: randomId(), type: 'run.record', run, playedAt: new Date().toISOString() } as const;
  for (;;) {
    try {
      await commit(owner, mutation);
      break;
    } catch {
      publish({ storageFailing: true });
      await new Promise((resolve) => setTimeout(resolve, SAVE_AGAIN_MS));
    }
  }
  publish({ storageFailing: false });
  askToPersist();
}

let hasAskedToPersist = false;

/** Once a visit, since Firefox prompts. It may be refused. Plain HTTP and WebKitGTK cannot ask. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
