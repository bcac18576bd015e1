// The three kinds of sync whose rates are measured. Each prepares one round, which any server can then be given.
import { longRun } from '../support/long-run.ts';
import { type Client, CONNECTIONS, type Device } from './load.ts';
import { nameOf, PLAYERS, recording, sending } from './sync-players.ts';

const MINUTE_TICKS = 3600;
const RUNS_PER_ROUND = 3000;

const receivers = Array.from({ length: PLAYERS - CONNECTIONS }, (_, index) => nameOf(CONNECTIONS + index));
const anyReceiver = () => Math.floor(Math.random() * receivers.length);

type Round = (devices: Device[]) => Client[];

const newRuns = (count: number) => Array.from({ length: count }, () => longRun(MINUTE_TICKS));

export const idle = (): Round => (devices) => devices.map((device) => device(() => []));

/** Each device records a run, then sends it to half of the receivers at most, which is within its rate limit. */
export function send(runs = newRuns(CONNECTIONS)): Round {
  return (devices) =>
    devices.map((device, index) => {
      const first = anyReceiver();
      let sent = -1;
      return device(() => {
        if (sent++ < 0) return [recording(runs[index])];
        if (sent > receivers.length / 2) return undefined;
        return [sending(runs[index].id, receivers[(first + sent) % receivers.length])];
      });
    });
}

export function recordAndSend(runs = newRuns(RUNS_PER_ROUND)): Round {
  return (devices) => {
    const left = [...runs];
    const next = () => {
      const run = left.pop();
      return run && [recording(run), sending(run.id, receivers[anyReceiver()])];
    };
    return devices.map((device) => device(next));
  };
}
