// A push service on loopback that Firefox itself subscribes to, over the WebSocket protocol of Mozilla's.
// It never reads a push: Firefox holds the keys. A push waits here until Firefox has acknowledged it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

export async function startFirefoxPushService() {
  let browserId = randomUUID();
  const channels = new Set<string>();
  const waiting = new Map<string, object>();

  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const [channelID, version] = [request.url!.slice(1), randomUUID()];
      if (!channels.has(channelID)) return response.writeHead(410).end();
      const headers = { encoding: request.headers['content-encoding'] };
      const push = {
        messageType: 'notification',
        channelID,
        version,
        headers,
        data: body.toString('base64url'),
      };
      waiting.set(version, push);
      send(push);
      return response.writeHead(201).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const sockets = new WebSocketServer({ server });
  const send = (message: object) => sockets.clients.forEach((socket) => socket.send(JSON.stringify(message)));
  const hangUp = () => sockets.clients.forEach((socket) => socket.terminate());
  sockets.on('connection', (socket) => socket.on('message', (text) => answer(JSON.parse(text))));

  function answer({ messageType, channelID, updates }) {
    const accepted = { messageType, channelID, status: 200 };
    if (messageType === 'hello') {
      send({ ...accepted, uaid: browserId, use_webpush: true });
      waiting.forEach(send);
    } else if (messageType === 'register') {
      channels.add(channelID);
      send({ ...accepted, pushEndpoint: `http://${host}/${channelID}` });
    } else if (messageType === 'unregister') {
      channels.delete(channelID);
      send(accepted);
    } else if (messageType === 'ack') {
      for (const { version } of updates) waiting.delete(version);
    }
  }

  return {
    origin: `http://${host}`,
    channels,
    waiting,
    /** What points Firefox at this service, and lets every site notify. */
    preferences: {
      'dom.push.serverURL': `ws://${host}/`,
      'dom.push.testing.allowInsecureServerURL': true,
      'dom.push.connection.enabled': true,
      'dom.push.retryBaseInterval': 100,
      'permissions.default.desktop-notification': 1,
      'alerts.useSystemBackend': false,
    },
    /** Loses every subscription, which Firefox learns as it reconnects. */
    forget() {
      browserId = randomUUID();
      channels.clear();
      hangUp();
    },
    close() {
      hangUp();
      server.close().closeAllConnections();
    },
  };
}
