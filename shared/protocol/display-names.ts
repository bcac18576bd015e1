import { NAMES } from '../words/en/names.ts';
import { say } from '../words/say.ts';
import { DELETED_NAME } from './names.ts';

export const MAX_DISPLAY_NAME_LENGTH = 30;
/** In one `GET /display-names`. */
export const MAX_NAMES_LOOKED_UP = 100;

/** How a username is written beside a display name. */
export const handleOf = (username: string): string => `@${username}`;

/**
 * A player in plain text, such as a push or a label. A display name never stands without its username,
 * and each is isolated, so that its direction reorders nothing round it.
 */
export function formatPlayer(username: string, displayName?: string | null, voice = { say, NAMES }): string {
  if (username === DELETED_NAME) return voice.say(voice.NAMES.deleted);
  if (!displayName) return username;
  return voice.say(voice.NAMES.both, {
    displayName: isolate(displayName),
    handle: isolate(handleOf(username)),
  });
}

const isolate = (text: string): string => `\u2068${text}\u2069`;
