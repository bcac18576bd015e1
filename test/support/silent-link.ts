// Stands between a server and the tests' PostgreSQL on loopback, and can go silent without closing anything.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { socketOfPostgres } from './postgres.ts';

export async function startLink(databaseUrl: string) {
  const sockets: Socket[] = [];
  let isPaused = false;

  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ path: socketOfPostgres(), allowHalfOpen: true });
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    if (!isPaused) near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  /** The connections that exist hang for good, as after a failover. New ones work. */
  const strand = () => sockets.forEach((socket) => socket.unpipe());
  return {
    url: `postgres://postgres@127.0.0.1:${port}${new URL(databaseUrl).pathname}`,
    strand,
    /** New connections hang too, until `resume`. */
    pause() {
      isPaused = true;
      strand();
    },
    resume: () => void (isPaused = false),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
