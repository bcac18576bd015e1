// What an abusive player leaves behind or sends, made quickly.
import { connect } from 'node:net';
import type { Services } from '../../server/core/services.ts';
import { freshDeadline } from '../../server/challenges/store.ts';
import { readHead } from '../../server/feed/head.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { randomId } from './runs.ts';

const ROWS_PER_INSERT = 1000;

/** Writes the rows of so many open challenges, as a server without limits would have. */
export async function pileUp(
  { database, now }: Services,
  from: { id: string },
  to: { id: string },
  count: number,
) {
  for (let left = count; left > 0; left -= ROWS_PER_INSERT) {
    const sent = Array.from({ length: Math.min(left, ROWS_PER_INSERT) }, () => [randomId(), randomId()]);
    const terms = { rules: 'classic/1', maze: 'main', stake: 10, state: 'open', created_at: now() } as const;
    await database.transaction(async (trx) => {
      const parties = { sender_id: from.id, receiver_id: to.id, ...terms, ...freshDeadline(now()) };
      const challenges = sent.map(([id]) => ({ id, run_id: randomId(), attempt_id: randomId(), ...parties }));
      await trx.insertInto('challenges').values(challenges).execute();

      const news = { player_id: to.id, kind: 'received', created_at: now() } as const;
      const notifications = sent.map(([subject_id, id]) => ({ id, subject_id, ...news }));
      await trx.insertInto('notifications').values(notifications).execute();

      for (const player of [from, to]) {
        const { version } = await readHead(trx, player.id);
        const entries = sent.map(([challenges, notifications], index) => ({
          player_id: player.id,
          version: version + 1 + index,
          tag: randomId().slice(16),
          objects: JSON.stringify(player === to ? { challenges, notifications } : { challenges }),
          bytes: 0,
        }));
        await trx.insertInto('changes').values(entries).execute();
      }
    });
  }
}

/** A well-formed run with 500 KB of inputs. Only a server that was given `believeRuns` takes it. */
export function hugeRun(id = randomId()): Run {
  return { id, rules: 'classic/1', maze: 'main', ticks: 250_001, inputs: '1L1R'.repeat(125_000), score: 10 };
}

/** Stands in for the replay. */
export const believeRuns: Services['replay'] = async (run) => ({ ok: true, run });

/** A connection that has sent a request, and reads nothing until `status` is called. */
export function openRequest(port: number, line: string, headers: Record<string, string | number>, body = '') {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const fields = Object.entries({ host: 'localhost', 'content-type': 'application/json', ...headers });
  socket.write(`${line} HTTP/1.1\r\n${fields.map((field) => `${field.join(': ')}\r\n`).join('')}\r\n${body}`);
  /** That of the next reply, or 0 if the connection closes first. */
  const status = () =>
    new Promise<number>((resolve) => {
      socket.on('data', (chunk) => {
        const [, digits] = /HTTP\/1\.1 (\d+)/.exec(String(chunk)) ?? [];
        if (digits) resolve(Number(digits));
      });
      socket.on('close', () => resolve(0));
    });
  return { socket, status };
}
