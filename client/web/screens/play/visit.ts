// Works out what an address of the play page asks for. It needs storage, so it loads after the first screen.
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { stageMaze } from '../../../../shared/maze-game/mazes/names.ts';
import { emptyRun, type Run, TOUR } from '../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { findUsername, USERNAME_PATTERN } from '../../../../shared/protocol/names.ts';
import { isOpen, stageIn } from '../../../../shared/tour/medals.ts';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { findChallenge, findUnplayedIn, listProgress, type Progress } from '../../device/device.ts';
import { getSnapshot } from '../../device/snapshot.ts';
import { isAskedFor } from './asked-game.ts';
import { attemptAskedBy, contestOf } from './contests.ts';
import { type Notice, notice, unknownChallenge, unplayedMaze } from './notice.ts';
import { withOccasion } from './occasions.ts';
import type { Plan } from './plan.ts';
import { findPilot, findRival, findRun } from './rivals.ts';
import { findPractice } from './round/practice.ts';
import { findPage } from '../../../../shared/protocol/pages.ts';
import { isOpenElsewhere } from './run-lock.ts';
import './trimmings.ts';

export type Visit =
  /** The start screen, for the player's choice of mode or for one given game. */
  { kind: 'start'; plan?: Plan } | { kind: 'game'; plan: Plan; soFar: Run; paused: boolean } | Notice;

/**
 * `freePlan` is the game that the address names by its mode. On arriving from a launch or from another page,
 * an address that names no more than that brings back the game that was interrupted.
 */
export function planVisit(query: URLSearchParams, freePlan: Plan, isArriving: boolean): Promise<Visit> {
  return chooseVisit(query, freePlan, isArriving).catch(() => notice('failed'));
}

async function chooseVisit(query: URLSearchParams, freePlan: Plan, isArriving: boolean): Promise<Visit> {
  const [racedRunId, rematchId, runId] = ['race', 'rematch', 'resume'].map((name) =>
    query.get(name)?.toLowerCase(),
  );
  const pilot = findPilot(query.get('pilot'));
  const opponent = findUsername(query.get('opponent') ?? '');
  // Only a page of this app may be the way back.
  const returnTo = query.getAll('then').find(findPage);
  const attempted = attemptAskedBy(query);
  if (attempted) return planAttempt(attempted);
  if (racedRunId) return planRace(racedRunId, returnTo);
  if (query.has('practise')) return planPractice(query.get('practise')!.trim().toLowerCase());
  if (rematchId) return planRematch(rematchId);
  if (query.has('stage')) return planStage(stageMaze(Number(query.get('stage'))));
  if (pilot) return offer({ ...freePlan, context: { pilot, racedRunId: randomId() } });
  if (USERNAME_PATTERN.test(opponent)) return planDare({ ...freePlan, context: { opponent } });
  if (returnTo) return offer({ ...freePlan, context: { returnTo } });

  if (runId && (await isOpenElsewhere(runId))) return notice('openElsewhere');
  const wasInterrupted = (game: Progress): boolean =>
    isArriving && !game.isLeft && (!query.has('mode') || isAskedFor(game, freePlan));
  return (await resume(({ run }) => run.id === runId)) ?? (await resume(wasInterrupted)) ?? { kind: 'start' };
}

/** The latest unfinished game that fits, unless another tab has it. */
async function resume(fits: (game: Progress) => boolean): Promise<Visit | undefined> {
  for (const game of await listProgress()) {
    const { run, context } = game;
    if (!fits(game) || !canPlay(run) || (await isOpenElsewhere(run.id))) continue;
    const plan = await dress({ rules: run.rules, maze: run.maze, context });
    return { kind: 'game', plan, soFar: run, paused: true };
  }
  return undefined;
}

/** That very game if it is unfinished, and otherwise its start screen. */
async function offer(plan: Plan): Promise<Visit> {
  if (!canPlay(plan)) return notice('needsUpdate');
  const unplayed = await findUnplayedIn(plan.maze);
  if (unplayed) return unplayedMaze(unplayed);
  return (await resume((game) => isAskedFor(game, plan))) ?? { kind: 'start', plan: await dress(plan) };
}

/** Adds all that follows from a plan's context. */
async function dress(plan: Plan): Promise<Plan> {
  const found = await contestOf(plan.context);
  if (found) return found.contest.dress(plan, found.id);
  const stage = !plan.context.racedRunId && stageIn(plan.maze);
  if (stage) return (await import('./stage/stage-plan.ts')).stagePlan(stage);
  return withOccasion(plan, await findRival(plan));
}

/** An attempt never starts afresh: it has one id, is open in one tab, and resumes once it has been begun. */
async function planAttempt(context: Plan['context']): Promise<Visit> {
  const { contest, id: contestId } = (await contestOf(context))!;
  const attempt = await contest.find(contestId);
  // A game that was begun is not lost with its contest.
  const isBegun = (game: Progress): boolean => JSON.stringify(game.context) === JSON.stringify(context);
  if ('view' in attempt) return (await resume(isBegun)) ?? attempt;
  const { id, rules, maze, obstacle, sequel, hasWarning = false } = attempt;
  if (!canPlay(attempt)) return notice('needsUpdate');
  if (await isOpenElsewhere(id)) return notice('openElsewhere');

  const isSequel = (game: Progress): boolean =>
    sequel !== undefined && !game.isLeft && isAskedFor(game, sequel);
  const instead = (await resume((game) => game.run.id === id || isSequel(game))) ?? obstacle;
  if (instead) return instead;
  // A challenge may stake a run in the maze of another contest.
  const unplayed = context.challengeId && (await findUnplayedIn(maze));
  if (unplayed) return unplayedMaze(unplayed);
  const plan = await dress({ rules, maze, context });
  return { kind: 'game', plan, soFar: emptyRun({ id, rules, maze }), paused: hasWarning };
}

/** A game whose score is meant for one opponent. Its maze may be a fresh one at each visit. */
async function planDare(plan: Plan): Promise<Visit> {
  const isBegun = ({ run, context }: Progress): boolean =>
    context.opponent === plan.context.opponent && run.rules === plan.rules;
  return (await resume(isBegun)) ?? offer(plan);
}

async function planStage(maze: string): Promise<Visit> {
  const stage = stageIn(maze);
  const map = { href: pageUrl('/tour'), text: say(VISIT.tourMap) };
  if (!stage) return notice('noStage', map);
  if (!isOpen(getSnapshot().stageBests, stage)) return notice('lockedStage', map);
  return offer({ rules: TOUR, maze, context: {} });
}

async function planRace(racedRunId: string, returnTo?: string): Promise<Visit> {
  const run = await findRun(racedRunId);
  if (!run) return notice('noRun');
  return offer({ rules: run.rules, maze: run.maze, context: { racedRunId, returnTo } });
}

async function planPractice(roundId: string): Promise<Visit> {
  const practice = await findPractice(roundId);
  return 'view' in practice ? practice : offer(practice);
}

async function planRematch(challengeId: string): Promise<Visit> {
  const challenge = await findChallenge(challengeId);
  if (!challenge) return unknownChallenge();
  const { rules, maze, from, to } = challenge;
  const opponent = from === getSnapshot().account?.username ? to : from;
  return offer({ rules, maze, context: { opponent: opponent ?? undefined } });
}
