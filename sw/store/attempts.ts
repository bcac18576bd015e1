// An attempt is a run under an id that was fixed beforehand. Every kind of contest has one.
import type { Reading, Writing } from './database.ts';
import { entriesOfRun, hasProblem } from './queue.ts';
import type { Owner, Summary } from './schema.ts';
import { addressOfSetAside, runsSetAside } from './set-aside.ts';

/** The stores whose objects have an `attemptId`, and an index of it. */
const CONTEST_STORES = ['challenges', 'duels', 'rounds'] as const;

/** What this device knows of the player's attempt. */
export interface Play {
  /** Once it is finished. It is unsent if the server lacks it and it is not on its way. */
  attempt?: { score: number; isUnsent: boolean };
  /** A game that was played here as the attempt, when another device's got there first. */
  setAside?: { score: number; address: string };
  /** Opening or accepting begins the attempt, and that was done on another device. */
  isBegunElsewhere?: boolean;
}

export async function playOf(
  { tx, owner }: { tx: Reading; owner: Owner },
  attemptId: string,
  mayBeElsewhere: boolean,
): Promise<Play> {
  const [own, aside, isBegunHere] = await Promise.all([
    tx.objectStore('runs').get([owner, attemptId]),
    runsSetAside(tx, owner, attemptId),
    !mayBeElsewhere || tx.objectStore('progress').getKey([owner, attemptId]),
  ]);
  const isUnsent =
    own !== undefined &&
    own.generation === undefined &&
    (await entriesOfRun(tx, owner, attemptId)).every(hasProblem);
  const best = aside.at(-1)?.run;
  return {
    attempt: own && { score: own.run.score, isUnsent },
    setAside: best && { score: best.score, address: addressOfSetAside(best) },
    isBegunElsewhere: !isBegunHere,
  };
}

export function beginHere(summary: Summary, contestId: string): void {
  summary.acceptedHere = [...new Set([...summary.acceptedHere, contestId])];
}

export function forgetBeginning(summary: Summary, contestId: string): void {
  summary.acceptedHere = summary.acceptedHere.filter((id) => id !== contestId);
}

export function prepareAccepting<Accepting extends { challengeId: string } | { duelId: string }>(
  _: Writing,
  summary: Summary,
  mutation: Accepting,
): Accepting {
  beginHere(summary, 'duelId' in mutation ? mutation.duelId : mutation.challengeId);
  return mutation;
}

/** Whether the server has told this device of a contest that the run is for. */
export async function isAttempt(tx: Reading, owner: Owner, runId: string): Promise<boolean> {
  const keys = CONTEST_STORES.map((name) => tx.objectStore(name).index('attemptId').getKey([owner, runId]));
  return (await Promise.all(keys)).some(Boolean);
}
