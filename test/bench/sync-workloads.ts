// The three kinds of sync whose rates are measured. Each turns a device into a client for one round.
import { longRun } from '../support/long-run.ts';
import { type Client, CONNECTIONS, type Device } from './load.ts';
import { nameOf, PLAYERS, recording, sending } from './sync-players.ts';

const MINUTE_TICKS = 3600;
const RUNS_PER_DEVICE = 100;

const receivers = Array.from({ length: PLAYERS - CONNECTIONS }, (_, index) => nameOf(CONNECTIONS + index));
const anyReceiver = () => Math.floor(Math.random() * receivers.length);

export const idle = (device: Device): Client => device(() => []);

/** Records a run, then sends it to half of the receivers at most, which keeps a device within its rate limit. */
export function send(device: Device): Client {
  const run = longRun(MINUTE_TICKS);
  const first = anyReceiver();
  let sent = -1;
  return device(() => {
    if (sent++ < 0) return [recording(run)];
    if (sent > receivers.length / 2) return undefined;
    return [sending(run.id, receivers[(first + sent) % receivers.length])];
  });
}

export function recordAndSend(device: Device): Client {
  const runs = Array.from({ length: RUNS_PER_DEVICE }, () => longRun(MINUTE_TICKS));
  return device(() => {
    const run = runs.pop();
    return run && [recording(run), sending(run.id, receivers[anyReceiver()])];
  });
}
