import { OBJECT_KINDS } from './kinds.ts';
import type { SyncReply } from './sync.ts';

type Fields = Partial<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => Object(value);

const isListOf = (value: unknown, textField: string): boolean =>
  Array.isArray(value) && value.every((item) => typeof fieldsOf(item)[textField] === 'string');

/**
 * Tells a reply to a sync from whatever else may answer a request, such as a Wi-Fi portal.
 * It looks no deeper than storing the reply needs, so a newer server may add fields, kinds and codes.
 */
export function isSyncReply(value: unknown): value is SyncReply {
  const { results, cursor, more, reset, changes } = fieldsOf(value);
  const { profile, ...objects } = fieldsOf(changes);
  return (
    typeof cursor === 'string' &&
    typeof more === 'boolean' &&
    typeof reset === 'boolean' &&
    typeof fieldsOf(profile).username === 'string' &&
    isListOf(results, 'status') &&
    OBJECT_KINDS.every((kind) => isListOf(objects[kind], 'id'))
  );
}
