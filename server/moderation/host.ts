import { SECOND_MS } from '../base/time.ts';
import { ApiError } from '../core/api-error.ts';
import type { Services, Write } from '../core/services.ts';
import { beginErrand, type Errand, type Step, waitForErrands } from '../errands/errands.ts';
import type { Actor } from '../host-log/host-log.ts';
import { lockPlayerNamed, type Player } from '../players/players.ts';

/** Well within a browser's patience. */
const LONGEST_WAIT_MS = 5 * SECOND_MS;

/** The server, in the hands of somebody who runs it. */
export type Host = Services & Actor;

export async function lockAccount({ trx }: Write, username: string): Promise<Player> {
  const player = await lockPlayerNamed(trx, username);
  if (!player || player.status === 'deleted') throw new ApiError('not_found', 'no_such_player');
  return player;
}

/** Takes no step yet: each takes all of its locks at once and in order, which it cannot do while others are held. */
export function leaveErrand(write: Write, errand: Errand): Promise<void> {
  return beginErrand(write, errand, async () => false);
}

/** A command sees its errand through, since no server may be running. The page leaves a long one to upkeep. */
export function finishErrand(host: Host, errand: Errand, step: Step): Promise<void> {
  return waitForErrands(host, errand, step, host.adminId ? host.now() + LONGEST_WAIT_MS : Infinity);
}
