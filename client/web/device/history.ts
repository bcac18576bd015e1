// The signed-in player's challenges and notifications, with the outbox laid over them. A guest has none.
import * as challenges from '../../../sw/store/challenges.ts';
import type { Box, ChallengeView } from '../../../sw/store/challenges.ts';
import * as notifications from '../../../sw/store/notifications.ts';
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

export const listNotifications = (limit: number): Promise<notifications.NotificationView[]> =>
  notifications.listNotifications(store, limit);
