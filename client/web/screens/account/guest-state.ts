import type { TemplateResult } from 'lit';
import { emptyState, waitingStall } from '../../ui/scenes.ts';
import { accountLinks } from './links.ts';

/** What a guest sees on a page that needs an account. */
export const guestState = (): TemplateResult =>
  emptyState(
    waitingStall(),
    'Your friends need a name to call',
    'With an account you can stake a score on a challenge, and hear when one comes back.',
    accountLinks(),
  );
