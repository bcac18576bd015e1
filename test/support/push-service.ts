// A push service on loopback, which is also the browser behind it: it holds the subscriptions' keys,
// and reads each message straight from RFC 8291 and RFC 8292, with none of the server's libraries.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { PushPayload } from '../../shared/protocol/push.ts';

/** A status with its headers and a body made from the endpoint, or no answer at all. */
type Answer =
  | [status: number, headers?: Record<string, string>, body?: (endpoint: string) => string]
  | 'hang';

export interface Mailbox {
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  pushes: { payload: PushPayload; headers: IncomingHttpHeaders; time: number }[];
}

export async function startPushService() {
  const receivers = new Map<string, (body: Buffer, headers: IncomingHttpHeaders) => Answer>();
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const answer = receivers.get(request.url!)!(body, request.headers);
      if (answer !== 'hang') response.writeHead(answer[0], answer[1]).end(answer[2]?.(origin + request.url));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    close: () => server.close().closeAllConnections(),
    /** A new subscription, whose pushes get these answers in turn, and then 201. */
    subscribe(...answers: Answer[]): Mailbox {
      const [path, auth, keyPair] = [
        `/${randomBytes(16).toString('hex')}`,
        randomBytes(16),
        createECDH('prime256v1'),
      ];
      const keys = { p256dh: keyPair.generateKeys('base64url'), auth: auth.toString('base64url') };
      const mailbox: Mailbox = { subscription: { endpoint: origin + path, keys }, pushes: [] };
      receivers.set(path, (body, headers) => {
        mailbox.pushes.push({ payload: JSON.parse(decrypt(body, keyPair, auth)), headers, time: Date.now() });
        return answers.shift() ?? [201];
      });
      return mailbox;
    },
  };
}

function decrypt(body: Buffer, keyPair: ECDH, auth: Buffer): string {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keyPair.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', keyPair.computeSecret(senderKey), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));

  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** The key and the claims in an `Authorization: vapid` header. Throws unless that key signed them. */
export function readVapid(authorization = '') {
  const [, header, claims, signature, publicKey] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization)!;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  if (!verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))) {
    throw new Error('The VAPID signature is wrong.');
  }
  return { publicKey, ...JSON.parse(Buffer.from(claims, 'base64url').toString()) };
}
