import { NAMES } from '../words/en/names.ts';
import { say } from '../words/say.ts';
import { DELETED_NAME } from './names.ts';

export const MAX_DISPLAY_NAME_LENGTH = 30;
/** In one `GET /display-names`. */
export const MAX_NAMES_LOOKED_UP = 100;

/** How a username is written beside a display name. */
export const handleOf = (username: string): string => `@${username}`;

/** A player in plain text, such as a push or a label. A display name never stands without its username. */
export function formatPlayer(username: string, displayName?: string | null, voice = { say, NAMES }): string {
  if (username === DELETED_NAME) return voice.say(voice.NAMES.deleted);
  if (!displayName) return username;
  return voice.say(voice.NAMES.both, {
    displayName,
    handle: handleOf(username),
  });
}

/** Enough to tell any two names apart in a search, and within what an index can hold. */
const MAX_KEY_LENGTH = 64;

/** A name without its case, width, accents, spaces and punctuation. Other scripts' marks are letters, and stay. */
export function searchKey(name: string): string {
  const plain = name.normalize('NFKD').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
  const kept = plain.replace(/[\u0300-\u036f]|[\p{Z}\p{P}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');
  return Array.from(kept).slice(0, MAX_KEY_LENGTH).join('');
}
