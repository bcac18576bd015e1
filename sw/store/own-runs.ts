// A run's way from its last tick to the server, and back into the mirror.
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { RecordedRun } from '../../shared/protocol/objects.ts';
import { isAttempt } from './attempts.ts';
import type { Writing } from './database.ts';
import { entriesOfRun, queueRunsAhead } from './queue.ts';
import type { OutboxEntry, OwnRun, PlayedRun, Summary } from './schema.ts';
import { isSameGame, setAside, takeBack } from './set-aside.ts';
import { tallyRun } from './tallies.ts';

type Recording = MutationOf<'run.record'>;

/** Older than every generation: the server has acknowledged the run, and has yet to send it back. */
const ACKNOWLEDGED = 0;

/** Adds a run that the server has not acknowledged. False if another game has its id: it is then set aside. */
async function addOwnRun(tx: Writing, summary: Summary, { run, playedAt }: PlayedRun): Promise<boolean> {
  const { owner } = summary;
  const own = await tx.objectStore('runs').get([owner, run.id]);
  if (!own) {
    tallyRun(summary, { run, playedAt });
    await tx.objectStore('runs').put({ owner, run, playedAt });
  } else if (!isSameGame(own.run, run)) {
    await setAside(tx, owner, { run, playedAt });
    return false;
  }
  return true;
}

export async function addOwnRuns(tx: Writing, summary: Summary, played: PlayedRun[]): Promise<void> {
  await Promise.all(played.map((each) => addOwnRun(tx, summary, each)));
}

/** The run joins its owner's runs and stops being in progress. */
export async function prepareRun(
  tx: Writing,
  summary: Summary,
  mutation: Recording,
): Promise<Recording | undefined> {
  const { run, playedAt = new Date().toISOString() } = mutation;
  const { owner } = summary;
  await tx.objectStore('progress').delete([owner, run.id]);
  if (!(await addOwnRun(tx, summary, { run, playedAt }))) return undefined;
  if (await isAttempt(tx, owner, run.id)) await tx.objectStore('spares').put({ owner, run, playedAt });
  return mutation;
}

export async function concludeRun(
  tx: Writing,
  summary: Summary,
  { owner, rejection, queuedAt }: OutboxEntry,
  { run, playedAt = queuedAt }: Recording,
): Promise<void> {
  const runs = tx.objectStore('runs');
  const own = await runs.get([owner, run.id]);
  if (!rejection) {
    if (own) await runs.put({ ...own, generation: own.generation ?? ACKNOWLEDGED });
  } else if (rejection.code === 'id_taken') {
    const isOwn = own !== undefined && isSameGame(own.run, run);
    if (isOwn && own.generation !== undefined) return;
    await setAside(tx, owner, { run, playedAt });
    if (!isOwn) return;
    await runs.delete([owner, run.id]);
    delete summary.seal;
  }
}

/** Queues a run that the server lacks, unless it is in the outbox. The player may have dismissed it. */
export async function queueIfUnsent(tx: Writing, own: OwnRun): Promise<void> {
  if (own.generation !== undefined || (await entriesOfRun(tx, own.owner, own.run.id)).length > 0) return;
  await queueRunsAhead(tx, own.owner, [own]);
}

/** Takes in a run from the server. An attempt that was played here may have been played elsewhere first. */
export async function mirrorRun(tx: Writing, summary: Summary, recorded: RecordedRun): Promise<void> {
  const { playedAt, ...run } = recorded;
  const { owner, generation } = summary;
  const [own, game] = await Promise.all([
    tx.objectStore('runs').get([owner, run.id]),
    tx.objectStore('progress').get([owner, run.id]),
  ]);
  if (own && !isSameGame(own.run, run)) {
    await takeBack(tx, owner, run);
    await setAside(tx, owner, own);
    delete summary.seal;
  }
  if (game) {
    const paused = { run: game.run, playedAt: new Date(game.savedAt).toISOString() };
    if (!own) await setAside(tx, owner, paused);
    await tx.objectStore('progress').delete([owner, run.id]);
  }
  tallyRun(summary, { run, playedAt });
  await tx.objectStore('runs').put({ owner, generation, run, playedAt });
}

/** A run that the server has lost is sent again. */
export async function resendRuns(tx: Writing, { owner }: Summary, lost: OwnRun[]): Promise<void> {
  await Promise.all(lost.map(({ run, playedAt }) => tx.objectStore('runs').put({ owner, run, playedAt })));
  await queueRunsAhead(tx, owner, lost);
}
