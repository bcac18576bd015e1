import { isIP } from 'node:net';
import type { Services } from '../core/services.ts';

/** Push services insist on a contact that looks real. */
const ANONYMOUS_CONTACT = 'mailto:chomp-duel@example.com';

/** Names that only a home, an office or a tailnet can resolve. */
const PRIVATE_NAME =
  /^[^.]*$|\.(localhost|localdomain|local|lan|home|home\.arpa|corp|internal|intranet|private|invalid|ts\.net)$/;

/**
 * Where push services can reach the host. A private address is never given out: they could not use it,
 * and Apple refuses every push that names one.
 */
export function chooseContact(
  { pushContact, publicUrl }: { pushContact?: string; publicUrl?: URL },
  log: Services['log'],
): string {
  if (pushContact && isPublic(new URL(pushContact))) return pushContact;
  const contact =
    publicUrl?.protocol === 'https:' && isPublic(publicUrl) ? publicUrl.origin : ANONYMOUS_CONTACT;
  if (pushContact) log.warn({ contact }, '--push-contact is no public address, so another is used');
  return contact;
}

function isPublic({ protocol, hostname, pathname }: URL): boolean {
  const host = protocol === 'mailto:' ? (pathname.split('@').at(1) ?? '') : hostname;
  const name = host.toLowerCase().replaceAll(/^\[|[\].]$/g, '');
  return !isIP(name) && !PRIVATE_NAME.test(name);
}
