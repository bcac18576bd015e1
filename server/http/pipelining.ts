import type { RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';

const MAX_WAITING_PER_CONNECTION = 100;

/**
 * A client may send requests ahead of their replies. Node would start them all at once, and keep every
 * reply in memory until its turn came. Here each starts only when the connection is free for it.
 */
export function onEachInTurn(server: Server, listener: RequestListener): void {
  const waiting = new WeakMap<Socket, number>();
  server.on('request', (request, response) => {
    if (response.socket) return listener(request, response);
    const { socket } = request;
    waiting.set(socket, (waiting.get(socket) ?? 0) + 1);
    if (waiting.get(socket)! > MAX_WAITING_PER_CONNECTION) socket.destroy();
    response.once('socket', () => {
      waiting.set(socket, waiting.get(socket)! - 1);
      listener(request, response);
    });
  });
}
