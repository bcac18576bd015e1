// Works out what an address of the play page asks for. It needs storage, so it loads after the first screen.
import { isLive } from '../../../../shared/challenges/states.ts';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { emptyRun, type Run } from '../../../../shared/maze-game/run.ts';
import { PILOT_NAMES } from '../../../../shared/pilots/pilot.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { getRun, listProgress, type Progress } from '../../device/device.ts';
import { getSnapshot } from '../../device/snapshot.ts';
import { type Notice, notice } from './notice.ts';
import { withOccasion } from './occasions.ts';
import type { Plan, Rival } from './plan.ts';
import { isOpenElsewhere } from './run-lock.ts';
import './trimmings.ts';

export type Visit =
  /** The start screen, for the player's choice of mode or for one given game. */
  { kind: 'start'; plan?: Plan } | { kind: 'game'; plan: Plan; soFar: Run; paused: boolean } | Notice;

const findChallenge = (id: string | null | undefined): Challenge | undefined =>
  getSnapshot().challenges.find((challenge) => challenge.id === id);
const findRun = (id: string): Promise<(Run & { username?: string }) | undefined> =>
  getRun(id).catch(() => undefined);

/** `freePlan` is the game that the address names by its mode. */
export async function planVisit(query: URLSearchParams, freePlan: Plan): Promise<Visit> {
  const challengeId = query.get('challenge');
  if (challengeId) return planAttempt(challengeId);

  const unfinished = await findUnfinished((progress) => belongsTo(query, freePlan, progress));
  if (unfinished) return resume(unfinished);

  const racedRunId = query.get('race');
  if (racedRunId) return planRace(racedRunId, query.get('then'));

  const pilot = PILOT_NAMES.find((name) => name === query.get('pilot'));
  if (pilot) {
    const plan = { ...freePlan, context: { pilot, racedRunId: randomId() } };
    return { kind: 'start', plan: await dress(plan) };
  }

  const previous = findChallenge(query.get('rematch'));
  if (!previous) return { kind: 'start' };
  if (!canPlay(previous)) return notice('needsUpdate');
  const opponent = previous.from === getSnapshot().account?.username ? previous.to : previous.from;
  return {
    kind: 'start',
    plan: withOccasion({
      rules: previous.rules,
      maze: previous.maze,
      context: { opponent: opponent ?? undefined },
    }),
  };
}

/** A reload brings back the game that its address began. The bare address brings back any. */
function belongsTo(query: URLSearchParams, freePlan: Plan, { run, context }: Progress): boolean {
  if (query.has('race')) return context.racedRunId === query.get('race');
  if (query.has('pilot')) return context.pilot === query.get('pilot');
  if (query.has('rematch')) return context.opponent !== undefined;
  return !query.has('mode') || modeOf(run) === modeOf(freePlan);
}

async function findUnfinished(fits: (progress: Progress) => boolean): Promise<Progress | undefined> {
  for (const progress of await listProgress()) {
    if (fits(progress) && canPlay(progress.run) && !(await isOpenElsewhere(progress.run.id))) return progress;
  }
  return undefined;
}

async function resume({ run, context }: Progress): Promise<Visit> {
  const plan = { rules: run.rules, maze: run.maze, context };
  return { kind: 'game', plan: await dress(plan), soFar: run, paused: true };
}

async function planAttempt(challengeId: string): Promise<Visit> {
  const challenge = findChallenge(challengeId);
  if (!challenge?.attemptId) {
    return notice('unknownChallenge', {
      href: pageUrl('/challenges/received'),
      text: say(VISIT.yourChallenges),
    });
  }
  const { attemptId: id, rules, maze, state } = challenge;
  const details = { href: pageUrl('/challenges/:id', { id: challenge.id }), text: say(VISIT.seeChallenge) };
  if (!canPlay(challenge)) return notice('needsUpdate');
  if (await isOpenElsewhere(id)) return notice('openElsewhere');

  // After the attempt, Play again begins a rematch at this same address.
  const progress = await findUnfinished(
    ({ run, context }) => run.id === id || (!isLive(state) && context.opponent === challenge.from),
  );
  if (progress) return resume(progress);
  if (!isLive(state)) return notice('challengeOver', details);
  if (state === 'open') return notice('notAccepted', details);
  const plan = { rules, maze, context: { challengeId } };
  const soFar = emptyRun({ id, rules, maze });
  return { kind: 'game', plan: await dress(plan), soFar, paused: false };
}

async function planRace(racedRunId: string, then: string | null): Promise<Visit> {
  const run = await findRun(racedRunId);
  if (!run) return notice('noRun');
  if (!canPlay(run)) return notice('needsUpdate');
  // Only a page of this app may be the way back.
  const returnTo = then && /^\/\w[\w/-]*$/.test(then) ? then : undefined;
  const plan = { rules: run.rules, maze: run.maze, context: { racedRunId, returnTo } };
  return { kind: 'start', plan: await dress(plan) };
}

/** Adds all that follows from a plan's context. */
const dress = async (plan: Plan): Promise<Plan> => withOccasion({ ...plan, rival: await rivalIn(plan) });

async function rivalIn({ rules, maze, context }: Plan): Promise<Rival | undefined> {
  const challenge = findChallenge(context.challengeId);
  if (challenge && isLive(challenge.state))
    return { name: challenge.from, score: challenge.stake, run: findRun(challenge.runId) };
  if (!context.racedRunId) return undefined;

  const pilot = PILOT_NAMES.find((name) => name === context.pilot);
  if (pilot) {
    const { pilotAsRival } = await import('./pilot-rival.ts');
    return pilotAsRival(pilot, { id: context.racedRunId, rules, maze });
  }
  const run = await findRun(context.racedRunId);
  return run && { name: run.username ?? say(CONTEST.you), score: run.score, run: Promise.resolve(run) };
}
