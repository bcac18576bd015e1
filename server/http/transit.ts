// A large body stays in memory while it arrives and is worked on, and a large reply until it has been
// read. A client can drag either out, so each must fit in its sender's share of what the process may hold.
import type { ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { SECOND_MS } from '../base/time.ts';
import { rateLimited } from '../core/api-error.ts';
import type { Options } from '../core/services.ts';
import { clientAddress } from './client.ts';

const MIB = 1_048_576;

/** No more than a connection costs anyway. Ordinary play stays below it, and so is never turned away. */
export const SMALL_BYTES = 16_384;
const MAX_BYTES = { caller: 4 * MIB, address: 24 * MIB, process: 64 * MIB };
const RETRY_AFTER_MS = 5 * SECOND_MS;

interface Load {
  /** The player, or else the address of a guest. */
  caller: string;
  address: string;
  bytes: number;
  isHandled: boolean;
  /** There is none when the app is called from within the process. */
  response?: ServerResponse;
}

const loads = new Set<Load>();

export interface Transit {
  /** Makes room for this request to hold so many bytes, or throws `rate_limited`. */
  hold(this: void, bytes: number): void;
  /** The room is then free as soon as the reply has left. */
  handled(): void;
}

export function openTransit(context: Context, options: Options, playerId?: string): Transit {
  let load: Load | undefined;
  return {
    hold(bytes) {
      if (bytes <= (load?.bytes ?? SMALL_BYTES)) return;
      load ??= newLoad(context, options, playerId);
      if (!fits(load, bytes)) throw rateLimited('server_busy', RETRY_AFTER_MS);
      load.bytes = bytes;
      loads.add(load);
    },
    handled() {
      if (load) load.isHandled = true;
    },
  };
}

function newLoad(context: Context, options: Options, playerId?: string): Load {
  const { outgoing }: Partial<HttpBindings> = context.env ?? {};
  const address = clientAddress(context, options);
  return {
    caller: playerId ?? address,
    address,
    bytes: 0,
    isHandled: false,
    response: outgoing,
  };
}

function fits(load: Load, bytes: number): boolean {
  const held = { caller: bytes, address: bytes, process: bytes };
  for (const other of loads) {
    if (isOver(other)) loads.delete(other);
    else if (other !== load) {
      held.process += other.bytes;
      if (other.address === load.address) held.address += other.bytes;
      if (other.caller === load.caller) held.caller += other.bytes;
    }
  }
  return (['caller', 'address', 'process'] as const).every((share) => held[share] <= MAX_BYTES[share]);
}

function isOver({ isHandled, response }: Load): boolean {
  return isHandled && (!response || response.writableFinished || response.destroyed);
}
