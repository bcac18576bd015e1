import type { PushPayload } from '../../shared/protocol/push.ts';
import type { Voice } from '../base/voices.ts';

export type Words = Pick<PushPayload, 'title' | 'body'>;
export type Alert = Pick<PushPayload, 'title' | 'body' | 'url'>;

/** The player whom a push is worded for. */
export interface Reader {
  username: string;
  voice: Voice;
  /** How any player is written in it. */
  name: (username: string) => string;
}
