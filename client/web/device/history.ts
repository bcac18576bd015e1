// The signed-in player's challenges, duels and notifications, with the outbox laid over them. A guest has none.
import * as challenges from '../../../sw/store/challenges.ts';
import type { Box, ChallengeView } from '../../../sw/store/challenges.ts';
import type { DuelView } from '../../../sw/store/duel-result.ts';
import * as duels from '../../../sw/store/duels.ts';
import * as notifications from '../../../sw/store/notifications.ts';
import * as seals from '../../../sw/store/seals.ts';
import { store } from './page-store.ts';

export const findChallenge = (id: string): Promise<ChallengeView | undefined> =>
  challenges.findChallenge(store, id);

export const findInvitation = (code: string): Promise<ChallengeView | undefined> =>
  challenges.findInvitation(store, code);

export const challengesOfRun = (runId: string): Promise<ChallengeView[]> =>
  challenges.challengesOfRun(store, runId);

export const listChallenges = (box: Box, limit: number): Promise<ChallengeView[]> =>
  challenges.listChallenges(store, box, limit);

export const listToAnswer = (limit: number): Promise<ChallengeView[]> =>
  challenges.listToAnswer(store, limit);

export const listSettled = (limit: number): Promise<ChallengeView[]> => challenges.listSettled(store, limit);

export const findDuel = (id: string): Promise<DuelView | undefined> => duels.findDuel(store, id);

export const findDuelByCode = (code: string): Promise<DuelView | undefined> =>
  duels.findDuelByCode(store, code);

export const listDuels = (box: Box, limit: number): Promise<DuelView[]> => duels.listDuels(store, box, limit);

export const listDuelsToAnswer = (): Promise<DuelView[]> => duels.listDuelsToAnswer(store);

/** Where storage is blocked there are no contests, so nothing is kept from sight. */
export const findUnplayedIn = (maze: string): Promise<string | undefined> =>
  seals.findUnplayedIn(store, maze).catch(() => undefined);

export const findSealing = (runId: string): Promise<string | undefined> => seals.findSealing(store, runId);

export const listNotifications = (limit: number): Promise<notifications.NotificationView[]> =>
  notifications.listNotifications(store, limit);
