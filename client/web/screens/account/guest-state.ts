import type { TemplateResult } from 'lit';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';
import { emptyState, waitingStall } from '../../ui/scenes.ts';
import { accountLinks } from './links.ts';

/** What a guest sees on a page that needs an account. */
export const guestState = (): TemplateResult =>
  emptyState(waitingStall(), say(ACCOUNT.guestTitle), say(ACCOUNT.guestHint), accountLinks());
