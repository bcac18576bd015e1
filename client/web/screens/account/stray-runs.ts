import { prefer, preferences } from '../../base/preferences.ts';
import { getSnapshot } from '../../device/snapshot.ts';

/** Names the offer to move this device's earlier runs. With more runs, it is another offer. */
export function strayRunsOffer(): string {
  const { account, strayRuns } = getSnapshot();
  return `left-runs:${account?.id}:${strayRuns}`;
}

/** The player has said no. The profile still has the button. */
export function declineStrayRuns(): void {
  prefer({ closedBanners: [...preferences().closedBanners, strayRunsOffer()] });
}
