// Finds whom a game is played against, from what its context remembers.
import type { Run } from '../../../../shared/maze-game/run.ts';
import { PILOT_NAMES, type PilotName } from '../../../../shared/pilots/pilot.ts';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { PILOT_TITLES } from '../../../../shared/words/en/pilots.ts';
import { say } from '../../../../shared/words/say.ts';
import { findChallenge, getRun } from '../../device/device.ts';
import { findRunFile, isRunFileKey } from '../../device/run-files.ts';
import { withPace } from '../../ui/mode-name.ts';
import type { Plan, Rival } from './plan.ts';

export const findRun = (id: string): Promise<(Run & { username?: string }) | undefined> =>
  (isRunFileKey(id) ? findRunFile(id) : getRun(id)).catch(() => undefined);

export const findPilot = (name: string | null | undefined): PilotName | undefined =>
  PILOT_NAMES.find((pilot) => pilot === name?.toLowerCase());

/** Quick, since no pilot has to play for it. */
export async function rivalName(context: Plan['context']): Promise<string | undefined> {
  const { challengeId, racedRunId } = context;
  if (challengeId) return (await findChallenge(challengeId))?.from;
  if (!racedRunId) return undefined;
  const pilot = findPilot(context.pilot);
  if (pilot) return say(PILOT_TITLES[pilot]);
  const run = await findRun(racedRunId);
  if (isRunFileKey(racedRunId)) return withPace(say(CONTEST.runFile), run ?? {});
  return run && withPace(run.username ?? say(CONTEST.yourRun), run);
}

export async function findRival({ rules, maze, context }: Plan): Promise<Rival | undefined> {
  const { challengeId, racedRunId } = context;
  const challenge = challengeId && (await findChallenge(challengeId));
  if (challenge) {
    const { from, stake, runId, result } = challenge;
    return { name: from, score: stake, run: findRun(runId), isMoot: result.kind !== 'accepted' };
  }
  if (!racedRunId) return undefined;

  const pilot = findPilot(context.pilot);
  const run = pilot
    ? await (await import('./pilot-rival.ts')).pilotsRun(pilot, { id: racedRunId, rules, maze })
    : await findRun(racedRunId);
  const name = await rivalName(context);
  return run && name ? { name, score: run.score, run: Promise.resolve(run) } : undefined;
}
