// What a page and the service worker say to each other. The two may be of different builds: a
// worker answers `undefined` to what it does not know, and the page then does the work itself.
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Owner } from './schema.ts';
import type { SyncOutcome } from './sync.ts';

export type PageMessage =
  | { type: 'save'; owner: Owner; mutation: Mutation }
  | { type: 'sync' }
  | { type: 'launched' }
  | { type: 'activate' };

export interface Answers {
  save: 'saved';
  sync: SyncOutcome;
  launched: undefined;
  activate: undefined;
}

/** The player tapped a notification. */
export interface WorkerMessage {
  type: 'open';
  url: string;
}
