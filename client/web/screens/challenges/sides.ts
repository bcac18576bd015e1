import { DELETED_NAME } from '../../../../shared/protocol/names.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';

/** The other player, or null for an invitation that nobody has claimed. */
export const opponentOf = ({ from, to }: Challenge, me: string): string | null => (from === me ? to : from);

/** Whether this is somebody who can still be challenged, blocked or looked up. */
export const isPlayer = (name: string | null): name is string => name !== null && name !== DELETED_NAME;
