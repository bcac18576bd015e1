// The page's one door to storage, the account and the server. Read through snapshot.ts; act through this.
// Importing it starts the device, so the first screen imports it lazily.
import { keepDisplayNames } from './name-lookups.ts';
import { keepInSync } from './triggers.ts';
import { registerWorker } from './worker.ts';

export { ApiError } from '../../../sw/store/api.ts';
export { randomId } from '../../../sw/store/random-id.ts';
export type { ListedRun } from '../../../sw/store/runs.ts';
export type { Copy, Progress } from '../../../sw/store/schema.ts';
export type { Box, ChallengeView } from '../../../sw/store/challenges.ts';
export type { DuelView } from '../../../sw/store/duel-result.ts';
export type { NotificationView } from '../../../sw/store/notifications.ts';
export type { OutboxItem } from '../../../sw/store/view.ts';
export {
  adoptStrayRuns,
  changePassword,
  deleteAccount,
  recover,
  register,
  signIn,
  signInByCode,
  signOut,
} from './account.ts';
export { finishRun, listProgress, saveProgress } from './games.ts';
export * from './history.ts';
export { dismiss, resend, retry, save } from './mutations.ts';
export {
  addressOfRun,
  api,
  fetchCopy,
  findOwnRun,
  getCopy,
  getRun,
  listRuns,
  recheckRun,
} from './reading.ts';
export { Stored } from './stored.ts';
export { syncNow } from './triggers.ts';
export { applyUpdate, setPlaying } from './worker.ts';

registerWorker();
keepDisplayNames();
keepInSync();
