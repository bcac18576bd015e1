// An attempt has one id, and the server keeps the first run that arrives under it. A game that was
// played under that id here, finished or not, and lost that race, is set aside: it can be watched and
// saved as a file, and counts for nothing.
import type { Run } from '../../shared/maze-game/run.ts';
import type { Reading, Writing } from './database.ts';
import { ownedBy, type Owner, type PlayedRun } from './schema.ts';

const ADDRESS_PATTERN = /^(\w+)-(\d+)$/;

/** What stands for such a run in an address, since its id names the one that counted. */
export const addressOfSetAside = ({ id, score }: Run): string => `${id}-${score}`;

export const isSameGame = (a: Run, b: Run): boolean => leadsTo(a, b) && leadsTo(b, a);

const leadsTo = (earlier: Run, later: Run): boolean =>
  earlier.ticks <= later.ticks && later.inputs.startsWith(earlier.inputs);

/** It takes the place of the same game as it stood earlier. */
export async function setAside(tx: Writing, owner: Owner, { run, playedAt }: PlayedRun): Promise<void> {
  for (const earlier of await runsSetAside(tx, owner, run.id)) {
    if (leadsTo(earlier.run, run)) await takeBack(tx, owner, earlier.run);
  }
  await tx.objectStore('setAside').put({ owner, run, playedAt });
}

export const takeBack = (tx: Writing, owner: Owner, { id, score }: Run): Promise<void> =>
  tx.objectStore('setAside').delete([owner, id, score]);

/** Those under one id, the lowest score first, or else all of the owner's. */
export const runsSetAside = (tx: Reading, owner: Owner, ...id: string[]): Promise<PlayedRun[]> =>
  tx.objectStore('setAside').getAll(ownedBy(owner, ...id));

export async function findSetAside(tx: Reading, owner: Owner, address: string): Promise<Run | undefined> {
  const [, id, score] = ADDRESS_PATTERN.exec(address) ?? [];
  return id ? (await tx.objectStore('setAside').get([owner, id, Number(score)]))?.run : undefined;
}
