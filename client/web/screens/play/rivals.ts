// Finds whom a race is run against, from what its context remembers.
import { PILOT_NAMES, type PilotName } from '../../../../shared/pilots/pilot.ts';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { PILOT_TITLES } from '../../../../shared/words/en/pilots.ts';
import { say } from '../../../../shared/words/say.ts';
import type { FoundRun } from '../../../../sw/store/runs.ts';
import { getRun } from '../../device/device.ts';
import { findRunFile, isRunFileKey } from '../../device/run-files.ts';
import { playerAsOpponent } from '../../ui/contest/sides.ts';
import { withPace } from '../../ui/mode-name.ts';
import { playerText } from '../../ui/player-name.ts';
import type { Plan, Rival } from './plan.ts';

export const findRun = (id: string): Promise<FoundRun | undefined> =>
  (isRunFileKey(id) ? findRunFile(id) : getRun(id)).catch(() => undefined);

export const findPilot = (name: string | null | undefined): PilotName | undefined =>
  PILOT_NAMES.find((pilot) => pilot === name?.toLowerCase());

/** Quick, since no pilot has to play for it. */
export async function rivalName(context: Plan['context']): Promise<string | undefined> {
  const { racedRunId } = context;
  if (!racedRunId) return undefined;
  const pilot = findPilot(context.pilot);
  if (pilot) return say(PILOT_TITLES[pilot]);
  const run = await findRun(racedRunId);
  if (isRunFileKey(racedRunId)) return withPace(say(CONTEST.runFile), run ?? {});
  return run && withPace(run.username ? playerText(run.username) : say(CONTEST.yourRun), run);
}

export async function findRival({ rules, maze, context }: Plan): Promise<Rival | undefined> {
  const { racedRunId } = context;
  if (!racedRunId) return undefined;

  const pilot = findPilot(context.pilot);
  const run: FoundRun | undefined = pilot
    ? await (await import('./pilot-rival.ts')).pilotsRun(pilot, { id: racedRunId, rules, maze })
    : await findRun(racedRunId);
  const name = await rivalName(context);
  if (!run || !name) return undefined;
  const player = run.username ? playerAsOpponent(run.username) : {};
  return { ...player, name, score: run.score, run: Promise.resolve(run) };
}
